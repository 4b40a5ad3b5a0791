import {
  ARCS,
  CRITICAL_ROWS,
  type CriticalRow,
  capital,
  type EventOf,
  listed,
  type Roll,
  type Ship,
  type System,
  WEAPON_ARRAYS,
} from '@aerobrake/events'
import { CRITICAL_FACE } from '../../engine/attack/hits.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import { pickAtRandom, rollDice } from '../../engine/play/roll.ts'
import { conditionAt, mostSteps, ownTable, stepsOf, systemName, WRECKED } from '../../engine/play/systems.ts'
import type { Blow, Critical, TableRow } from '../../engine/rule/damage.ts'
import { ENGINE, type Origin, type Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Rulebook } from '../../engine/rule/rulebook.ts'
import type { Telling } from '../../engine/rule/words.ts'
import { ablePeople } from '../../engine/ships/crew.ts'
import { isActive, isAfloat } from '../../engine/ships/fleet.ts'

const ID = 'critical'
export const CRITICAL = {
  system: 'critical-system',
  arc: 'critical-arc',
  crew: 'critical-crew',
  save: 'reflex-save',
} as const

/** The highest d% of each row. */
const TABLE = { lifeSupport: 10, sensors: 30, weapons: 60, engines: 80, powerCore: 100 }
const REFLEX_DC = 20

const USUAL_ROWS: readonly TableRow[] = CRITICAL_ROWS.map((row) => ({ row, upTo: TABLE[row] }))

export const criticalTableOf = (rules: Rulebook, ship: Ship): readonly TableRow[] =>
  ownTable(rules, ship) ?? USUAL_ROWS

/** A threshold is passed when total damage exceeds it, not when it lands on it. */
const thresholdsPassed = ({ stats }: Ship, hull: number): number =>
  Math.max(0, Math.floor((stats.hull - hull - 1) / stats.criticalThreshold))

function scoreCriticals(play: Play, ship: Ship, blow: Blow, hullDamage: number): void {
  const { cause, critical, aimedAt, skipsThresholds } = blow
  const passed = skipsThresholds
    ? 0
    : thresholdsPassed(ship, ship.hull) - thresholdsPassed(ship, ship.hull + hullDamage)
  for (let scored = 0; scored < passed + (critical ? 1 : 0) && isAfloat(ship); scored++)
    scoreCritical(play, ship, { cause, hullDamage, blow, aimedAt: scored === 0 ? aimedAt : undefined })
}

/** Rolls for a system and worsens it, unless a rule cancels the critical. */
export function scoreCritical(play: Play, ship: Ship, critical: Critical): void {
  if (play.rules.hooks.cancelsCritical.some((cancels) => cancels(play, ship, critical))) return
  const { cause: blow, hullDamage, aimedAt } = critical
  const { picked: system, cause } = pickSystem(
    play,
    ship,
    { rule: CRITICAL.system, cause: blow },
    { aimedAt, anyRow: true },
  )
  if (!system) {
    if (hullDamage > 0 && !ownTable(play.rules, ship)) harmCrew(play, ship, hullDamage, cause)
    return
  }
  if (play.rules.hooks.sparesSystem.some((spares) => spares(play, ship, system, cause))) return
  worsenSystem(play, ship, system, { rule: ID, cause })
  for (const hook of play.rules.hooks.onCritical) hook(play, ship, system, { ...critical, cause })
}

/** Worsens a system by a step, as a critical does. One that can take no more stays as it is. */
export function worsenSystem(play: Play, ship: Ship, system: System, { rule, cause }: Origin): void {
  if (stepsOf(ship.conditions[system]) >= mostSteps(play.rules, ship, system)) return
  const conditions = { ...ship.conditions, [system]: conditionAt(stepsOf(ship.conditions[system]) + 1) }
  play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { conditions } })
  for (const hook of play.rules.hooks.onSystemDamage) hook(play, ship, system, { rule, cause })
}

interface Pick {
  readonly aimedAt?: CriticalRow
  readonly spared?: System
  /** Rows that take no condition count too. */
  readonly anyRow?: boolean
}

/** Rolls on the table, moving down past rows that are wrecked, `spared` or missing from the ship. */
export function pickSystem(play: Play, ship: Ship, origin: Origin, { aimedAt, spared, anyRow }: Pick) {
  const table = criticalTableOf(play.rules, ship)
  const roll = aimedAt ? undefined : rollDice(play, { ship, sides: 100, ...origin })
  const cause = roll?.roll ?? origin.cause
  const first = table.findIndex(({ row, upTo }) => (roll ? roll.total <= upTo : row === aimedAt))
  const intact = (first < 0 ? [] : table.slice(first))
    .map(({ row, steps }) => (anyRow && steps === 0 ? systemsIn(ship, row) : intactIn(ship, row, steps)))
    .map((systems) => systems.filter((system) => system !== spared))
    .find((systems) => systems.length > 0)
  return pickAtRandom(play, { rule: CRITICAL.arc, cause, ship }, intact ?? [])
}

const intactIn = (ship: Ship, row: CriticalRow, steps = WRECKED): System[] =>
  systemsIn(ship, row).filter((system) => stepsOf(ship.conditions[system]) < steps)

function systemsIn({ stats }: Ship, row: CriticalRow): System[] {
  if (row !== 'weapons') return row === 'sensors' && !stats.sensors ? [] : [row]
  const armed = ARCS.filter((arc) =>
    stats.weapons.some((weapon) => weapon.arc === arc || weapon.arc === 'turret'),
  )
  return armed.map((arc) => WEAPON_ARRAYS[arc])
}

function harmCrew(play: Play, ship: Ship, hullDamage: number, critical?: number): void {
  const { picked: victim, cause } = pickAtRandom(
    play,
    { rule: CRITICAL.crew, cause: critical, ship },
    ablePeople(ship),
  )
  if (!victim) return
  const save = rollCheck(play, {
    rule: CRITICAL.save,
    cause,
    ship,
    crew: victim,
    skill: 'reflex',
    dc: REFLEX_DC,
    unaided: true,
  })
  const damage = save.success ? Math.max(1, Math.floor(hullDamage / 2)) : hullDamage
  const origin = { rule: ID, cause: save.roll, ship: ship.id }
  play.emit({ type: 'crew-exposed', ...origin, crew: [victim.id], to: LOGGED.criticalDamage, damage })
  if (victim.hitPoints === undefined) return
  const hitPoints = Math.max(0, victim.hitPoints - damage)
  play.emit({
    type: 'crew-changed',
    ...origin,
    crew: victim.id,
    set: hitPoints ? { hitPoints } : { hitPoints, down: true },
  })
}

/** The damage that scored the critical which a roll is the first for. */
export function damageBehind({ earlier }: Telling, roll: Roll): EventOf<'damaged'> | undefined {
  const damage = earlier((event) => event.type === 'damaged' && event.ship === roll.ship)
  return damage?.type === 'damaged' && damage.cause === roll.cause ? damage : undefined
}

function whyCritical(telling: Telling, roll: Roll): string | undefined {
  const ship = telling.state.ships[roll.ship ?? '']
  const damage = ship && Object.values<string>(CRITICAL).includes(roll.rule) && damageBehind(telling, roll)
  if (!damage) return undefined
  const reasons = [byThreshold(ship, damage), byNaturalFace(telling, damage)].filter(
    (reason) => reason !== undefined,
  )
  // A side is not shown an enemy's hits before they land, so it can only tell this by elimination.
  return `${telling.blowOf(damage)} ${telling.ship} for ${damage.hull} hull damage: ${listed(reasons) || 'it was a critical hit'}.`
}

function byThreshold(ship: Ship, damage: EventOf<'damaged'>): string | undefined {
  const passed = thresholdsPassed(ship, ship.hull)
  if (passed === thresholdsPassed(ship, ship.hull + damage.hull)) return undefined
  const total = ship.stats.hull - ship.hull
  return `its total damage went from ${total - damage.hull} to ${total}, past ${passed > 1 ? `${passed} times ` : ''}its Critical Threshold of ${ship.stats.criticalThreshold}`
}

function byNaturalFace(
  { state, landing, earlier }: Telling,
  { by, cause }: EventOf<'damaged'>,
): string | undefined {
  const natural = `the attack was a natural ${CRITICAL_FACE}`
  if (landing?.critical && landing.damage?.roll === cause)
    return landing.aimedAt ? 'the attack was critical after a target system action' : natural
  if (by === undefined || state.phase !== 'helm') return undefined
  // A free attack lands at once, so it leaves no hit to read.
  const attack = earlier(
    (event) =>
      event.type === 'rolled' && event.rule === ENGINE.attack && event.ship === by && !event.discarded,
  )
  return attack?.type === 'rolled' && attack.faces[0] === CRITICAL_FACE ? natural : undefined
}

const ROWS = Object.entries(TABLE).map(
  ([row, top], index) => `${(Object.values(TABLE)[index - 1] ?? 0) + 1}-${top} ${systemName(row)}`,
)

export const criticals = {
  name: ID,
  onHullDamage: scoreCriticals,
  news: ({ rule }, ship) => (rule === ID && isActive(ship) ? LOGGED.criticallyDamaged : undefined),

  title: 'Critical damage',
  text: `A hit scores a critical on a natural ${CRITICAL_FACE}, if the hull takes damage. Any damage scores one for each multiple of the Critical Threshold that the ship's total damage comes to exceed. A critical worsens a system by a step, and undoes its patch.`,
  details: [
    'With a threshold of 20, a total of 20 scores none, 21 scores one, and 41 in one hit scores two.',
    'A member who has `hitPoints` is down at 0. For the others, the GM applies the damage from the `crew-exposed` event.',
  ],
  rulings: {
    'Damage equal to a multiple of the Critical Threshold scores no critical yet':
      'The glossary and the combat chapter disagree; this is the combat chapter',
    'The Critical Threshold is at least 1': 'A fifth of a very small hull could round to 0',
  },
  rolls: {
    [CRITICAL.system]: {
      sides: 100,
      text: `A critical worsens one system by a step, by d%: ${ROWS.join(', ')}. A row that is wrecked, or that the ship lacks, passes it to the next.`,
      tell: ({ ship }) => `Critical damage to ${ship}`,
      part: 'aftermath',
    },
    [CRITICAL.arc]: {
      // One arc may be spared.
      sides: (ship) => [0, 1].map((spared) => intactIn(ship, 'weapons').length - spared),
      text: 'A weapons critical falls on a random arc that has weapons. A turret counts in every arc, and wrecked arcs are skipped.',
      tell: ({ ship }) => `The critical finds an arc of ${ship}'s weapons`,
      part: 'aftermath',
    },
    [CRITICAL.crew]: {
      sides: (ship) => [ablePeople(ship).length],
      text: 'A critical that passes the last row, the power core, falls on a random crew member.',
      tell: ({ ship }) => `With no system left to wreck, the critical reaches ${ship}'s crew`,
      part: 'aftermath',
    },
    [CRITICAL.save]: {
      sides: 20,
      text: `A crew member struck by a critical takes its hull damage, or half with a DC ${REFLEX_DC} Reflex save. A natural 1 fails and a 20 succeeds.`,
      rulings: {
        "A crew member struck by a hazard's critical takes the hazard's hull damage. Halved, it is at least 1":
          'A hazard stands in for the attack',
      },
      check: 'other',
      tell: ({ crew }) => `${capital(crew)} dives for cover`,
      results: () => ['saved', 'failed'],
    },
  },
  words: { [ID]: { harmful: true } },
  why: whyCritical,
} as const satisfies Rule
