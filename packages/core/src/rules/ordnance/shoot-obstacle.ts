import { type CommandOf, type Hex, nameAmong, sameHex, type Weapon } from '@aerobrake/events'
import { findWeapon, whyOutOfSight } from '../../engine/attack/aim.ts'
import { bears } from '../../engine/attack/bears.ts'
import { rollDamage } from '../../engine/attack/hits.ts'
import { theWeapon, weaponOf } from '../../engine/attack/mounts.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { arcsToward } from '../../engine/hex/arcs.ts'
import { distance } from '../../engine/hex/geometry.ts'

import { ownSide } from '../../engine/play/status.ts'
import { systemsOf } from '../../engine/play/systems.ts'
import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts'
import { type Actor, action, type Opening, type Who } from '../../engine/rule/action.ts'
import type { Check } from '../../engine/rule/check.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Obstacle } from '../../engine/rule/weapon.ts'
import type { RollRule } from '../../engine/rule/words.ts'
import { isOffMap } from '../../engine/ships/fleet.ts'
import { placedOn } from '../../engine/ships/placed.ts'
import { hexName } from '../text.ts'
import { release, whyUnusable } from './launchers.ts'

const ID = 'shoot-obstacle'
/** The roll against a defence that would give away something of an enemy. */
const SECRET = 'shoot-ordnance'
/** How many obstacles a menu lists for each weapon. */
const LISTED = 12

type Command = CommandOf<typeof ID>

/** A tracking weapon has nothing to steer by, so it gets one round's flight. */
const reachOf = ({ rules }: Actor, weapon: Weapon): number =>
  Math.min(rules.weapon(weapon).reach, weapon.tracking ?? Number.POSITIVE_INFINITY)

const obstaclesWithin = ({ state, rules, ship }: Actor, hexes: number): Obstacle[] =>
  isOffMap(ship) ? [] : rules.hooks.obstacles.flatMap((obstacles) => obstacles(state, ship, hexes))

const obstaclesInReach = (actor: Actor): Obstacle[] =>
  obstaclesWithin(
    actor,
    actor.ship.stats.weapons.reduce((most, weapon) => Math.max(most, reachOf(actor, weapon)), 0),
  )

const arcsHolding = ({ rules, ship }: Actor, hex: Hex) =>
  arcsToward(ship, hex).map((arc) => ownSide(rules, ship, arc))

function whyUnfit(actor: Actor, weapon: Weapon): Refusal | undefined {
  const { rules, ship } = actor
  const unfit = (why: string) => refusal('illegal-choice', `${theWeapon(ship, weapon)} ${why}.`)
  const { dice, firedBy } = rules.weapon(weapon)
  if (!dice) return unfit('deals no damage')
  if (firedBy) return unfit('fires only at ships')
  return whyUnusable(actor, weapon)
}

function bearsOn(actor: Actor, weapon: Weapon, hex: Hex): boolean {
  const hexes = distance(actor.ship.position, hex)
  return hexes <= reachOf(actor, weapon) && bears(actor.rules, weapon, arcsHolding(actor, hex), hexes)
}

const whyUnseen = (actor: Actor, weapon: Weapon, position: Hex): string | undefined =>
  whyOutOfSight(actor, actor.ship, { weapon, target: { position, layer: actor.ship.layer }, close: false })

/** The first few that a weapon can fire on. Tracing a line of fire is slow, so the rest are not looked at. */
function firstOpen(actor: Actor, weapon: Weapon, obstacles: readonly Obstacle[]): Obstacle[] {
  const open: Obstacle[] = []
  for (const each of obstacles) {
    if (bearsOn(actor, weapon, each.position) && !whyUnseen(actor, weapon, each.position)) open.push(each)
    if (open.length === LISTED) break
  }
  return open
}

function checkAgainst(
  actor: Actor,
  weapon: Weapon,
  { position, defense, secret }: Obstacle,
): Check | undefined {
  if (defense === undefined) return undefined
  const { rules, ship, crew } = actor
  const { atRange, nextArc, modifiers, handledBy } = rules.weapon(weapon)
  const isWide = nextArc && weapon.arc !== 'turret' && !arcsHolding(actor, position).includes(weapon.arc)
  return {
    rule: secret ? SECRET : ID,
    ship,
    crew,
    skill: 'gunnery',
    dc: defense,
    action: { type: ID, role: 'gunner' },
    systems: systemsOf(weapon),
    weapon: weapon.id,
    modifiers: [
      ...atRange.map((modifierAt) => modifierAt(weapon, distance(ship.position, position))),
      ...(isWide ? [nextArc] : []),
      ...modifiers,
      ...handledBy.map((modifierFor) => modifierFor(crew)),
    ],
  }
}

function openings(actor: Actor, who: Who<typeof ID>): Opening<Command>[] {
  const { ship } = actor
  const away = ({ position }: Obstacle) => distance(ship.position, position)
  const nearestFirst = obstaclesInReach(actor).sort((a, b) => away(a) - away(b))
  const distinct = new Map(
    nearestFirst.toReversed().map((each) => [each.name + hexName(each.position), each]),
  )
  const obstacles = nearestFirst.filter((each) => distinct.get(each.name + hexName(each.position)) === each)
  return ship.stats.weapons
    .filter((weapon) => !whyUnfit(actor, weapon))
    .flatMap((weapon) =>
      firstOpen(actor, weapon, obstacles).map((obstacle) => ({
        command: { ...who, weapon: weapon.id, hex: { ...obstacle.position }, choice: obstacle.name },
        check: checkAgainst(actor, weapon, obstacle),
      })),
    )
}

function aim(
  actor: Actor,
  { weapon: id, hex, choice }: Command,
): { weapon: Weapon; obstacle: Obstacle } | Refusal {
  const { state, ship } = actor
  const weapon = findWeapon(state, ship, id)
  if (isRefusal(weapon)) return weapon
  const unfit = whyUnfit(actor, weapon)
  if (unfit) return unfit
  if (!bearsOn(actor, weapon, hex))
    return refusal(
      'illegal-target',
      `The ${nameAmong(ship.stats.weapons, id)} does not bear on ${hexName(hex)}.`,
    )
  const unseen = whyUnseen(actor, weapon, hex)
  if (unseen) return refusal('illegal-target', `The hex ${hexName(hex)} ${unseen}.`)
  const obstacle = obstaclesWithin(actor, distance(ship.position, hex)).find(
    ({ name, position }) => sameHex(position, hex) && name === (choice ?? name),
  )
  return obstacle
    ? { weapon, obstacle }
    : refusal('illegal-target', `There is no ${choice ?? 'obstacle'} to shoot at ${hexName(hex)}.`)
}

const SHOT: RollRule = { check: 'other', against: () => 'AC', results: () => ['hit', 'miss'] }

export const shootObstacle = {
  name: ID,
  actions: [
    action({
      type: ID,
      role: 'gunner',
      summary: 'Fire one weapon at a mine, an asteroid or the like.',
      needs: { what: 'an obstacle in range', has: (actor) => obstaclesInReach(actor).length > 0 },
      openings,
      refuse(actor, command) {
        const aimed = aim(actor, command)
        return isRefusal(aimed) ? aimed : undefined
      },
      noWay: () => 'No weapon that is ready bears on an obstacle.',
      succeed(act) {
        const { play, ship, command } = act
        const aimed = aim(act, command)
        if (isRefusal(aimed)) return
        const { weapon, obstacle } = aimed
        release(act, weapon.id)
        const check = checkAgainst(act, weapon, obstacle)
        const roll = check && rollCheck(play, { ...check, computer: command.computer })
        const damage = roll?.success !== false && rollDamage(play, ship, weapon, roll)
        if (damage) obstacle.hit(play, ship, damage.amount, damage.roll)
      },
      tell: (_, { hex, choice = 'obstacle' }) => `fires at the ${choice} at ${hexName(hex)}`,
      worth: ({ state, ship }, { weapon, hex }) =>
        !weaponOf(ship, weapon).limitedFire &&
        placedOn(state).some((each) => sameHex(each.position, hex) && each.ship in state.contacts)
          ? 0.05
          : 0,
    }),
  ],

  text: `The gunner fires one weapon at something that is no ship, in the \`hex\` given. Arcs, range and ammunition are as for a shot. Menus list the nearest ${LISTED} for each weapon.`,
  rulings: {
    'The damage lands at once, and only on the obstacle': 'It cannot fire back',
    'A tracking weapon reaches only as far as its speed': 'It has no ship to home on in later rounds',
  },
  rolls: {
    [ID]: SHOT,
    [SECRET]: {
      ...SHOT,
      text: "A shot at something that an enemy has put out is against a defence that the gunner's side is not told.",
      secrecy: { dc: 'never' },
    },
  },
} as const satisfies Rule
