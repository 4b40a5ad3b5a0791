import type { Immutable } from 'immer'
import { frozenCopy } from '../common/frozen-copy.ts'
import { type CrewMember, pilotRanks } from '../scenario/crew.ts'
import { conceals, defaultLayer, type World } from '../scenario/placement.ts'
import type { ScenarioShip } from '../scenario/ship.ts'
import type { Ship } from '../state/ship.ts'
import type { State } from '../state/state.ts'
import type { Header } from './log.ts'

/** The rule id on the effect of a hidden ship. */
export const HIDING = 'hiding'
/** A character gains a Resolve Point for the encounter at each of these levels. */
export const RESOLVE_LEVELS = [8, 16]

const NO_ENTROPY = '0'.repeat(64)

/**
 * The state before a log's first entry. What it works out is part of the rules: a change here must depend on the
 * header's version, or stored logs would start differently.
 */
export function initialState(header: Header): State {
  if ('start' in header) return frozenCopy(header.start)
  const { scenario, dice, rules, houseRules } = header
  const { name, atmosphere, planet, rulings, ships } = scenario
  return frozenCopy({
    name,
    round: 1,
    phase: 'engineering',
    step: 'opening',
    turn: null,
    helmOrder: [],
    roster: ships.map(({ id }) => id),
    sides: [...new Set(ships.map(({ side }) => side))],
    ships: Object.fromEntries(ships.map((ship) => [ship.id, launchShip(ship, scenario)])),
    contacts: {},
    scans: [],
    atmosphere: atmosphere && {
      ...atmosphere,
      density: atmosphere.density ?? (planet ? undefined : 'normal'),
    },
    planetPlan: planet,
    rulings,
    escape: scenario.escape,
    experience: scenario.experience,
    entries: 0,
    rolls: 0,
    rules: rules === 1 ? undefined : rules,
    houseRules,
    dice: { mode: dice.mode, revealed: 0, commitment: dice.commitment, entropy: NO_ENTROPY, draws: {} },
  })
}

/** A scenario's ship, ready for play. */
export function launchShip(typed: Immutable<ScenarioShip>, world: World): Ship {
  const { id, name, side, currentHull, shields, maxShields, conditions, physicalDR, resolve, ...rest } = typed
  const { position, facing, layer = defaultLayer(world), crew, orders, ...stats } = rest
  const hull = currentHull ?? stats.hull
  const canGlide = crew.some(({ skills, ranks }) => 'piloting' in skills || 'piloting' in ranks)
  return {
    id,
    name,
    side,
    stats: { ...stats, shields: maxShields, pilotRanks: pilotRanks(crew) },
    status: hull > 0 ? 'active' : 'disabled',
    hull,
    shields,
    ablativeArmor: stats.ablativeArmor,
    conditions,
    physicalDR,
    resolve,
    orders: {
      freeAttack: true,
      pointDefense: true,
      computer: [],
      demand: [],
      tractor: 'hold',
      glide: canGlide,
      ...orders,
    },
    position: position ?? { q: 0, r: 0 },
    facing: facing ?? 'n',
    layer,
    unplaced: position ? undefined : facing ? 'position' : 'position-and-facing',
    crew: crew.map(musterCrew),
    effects: conceals(layer, world) ? [{ kind: 'hidden', id: 1, rule: HIDING, foundBy: [] }] : [],
    counters: {},
    deeds: [],
    spent: [],
    trail: [],
    flown: null,
  }
}

function musterCrew(member: CrewMember): CrewMember {
  const { resolve, level = 0, hitPoints, down } = member
  return {
    ...member,
    resolve:
      resolve === undefined ? undefined : resolve + RESOLVE_LEVELS.filter((from) => level >= from).length,
    down: hitPoints === 0 || down,
  }
}
