import type { Arc, EffectOf, Hex, Roll, Ship } from '@aerobrake/events'
import { defenseAgainst } from '../../engine/attack/defense.ts'
import { isEvaded, rollDamage, scoreHit } from '../../engine/attack/hits.ts'
import { weaponOf } from '../../engine/attack/mounts.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { arcsToward } from '../../engine/hex/arcs.ts'
import { along, distance, line } from '../../engine/hex/geometry.ts'
import { beginEffect, changeEffect, endEffect, note } from '../../engine/play/effects.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Check } from '../../engine/rule/check.ts'
import { ENGINE, type Play, type Situation } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Attack, Struck } from '../../engine/rule/weapon.ts'
import { effectsOf } from '../../engine/ships/effects.ts'
import { inHelmOrder, isAfloat, isHiddenFrom, isOffMap, shipOf } from '../../engine/ships/fleet.ts'

import { automatedBonus } from './automated.ts'

const ID = 'tracking'

type Projectile = EffectOf<'projectile'>
type Warhead = Pick<Projectile, 'weapon' | 'target' | 'gunner' | 'damage' | 'precise'>

const speedOf = (ship: Ship, { weapon }: Warhead): number => weaponOf(ship, weapon).tracking ?? 0

const speedFrom = ({ state, rules }: Situation, from: Hex, target: Ship, own: number): number =>
  rules.hooks.projectileSpeed.reduce((speed, hook) => hook(state, from, target, speed) ?? speed, own)

/** Whether a check is for a projectile that cannot reach its target this round. */
export function fallsShort(situation: Situation, { ship, target, weapon, projectile }: Check): boolean {
  const own = ship.stats.weapons.find(({ id }) => id === weapon)?.tracking
  if (!own || !target) return false
  const { position } = effectsOf(ship, 'projectile').find(({ id }) => id === projectile) ?? ship
  return distance(position, target.position) > speedFrom(situation, position, target, own)
}

/** How far a projectile flies this round, unless it is destroyed on the way. */
function flightOf(play: Play, ship: Ship, warhead: Warhead, from: Hex, check: Roll): number | undefined {
  const { state, rules } = play
  const target = shipOf(state, warhead.target)
  const speed = speedFrom(play, from, target, speedOf(ship, warhead))
  const hexes = () => line(from, target.position, Math.min(speed, distance(from, target.position)))
  return rules.hooks.stopsProjectile.some((stops) => stops(play, ship, hexes(), target.layer, check))
    ? undefined
    : speed
}

/** A projectile strikes the quadrant that holds the last hex of its flight. */
const quadrantsOnImpact = (from: Hex, target: Ship): Arc[] =>
  arcsToward(target, along(from, target.position, distance(from, target.position) - 1))

function launch(play: Play, { ship, gunner, precise }: Attack, struck: readonly Struck[]): void {
  const [first] = struck
  if (!first) return
  const { weapon } = first
  // One roll serves all that an area weapon launches. A lone projectile rolls its own when it arrives.
  const isArea = play.rules.weapon(weapon).strikes !== undefined
  // Help that the crew gave to this one shot goes with it, so that is rolled now too.
  const isHelped = effectsOf(ship, 'mark').some(
    (mark) => mark.weapon === weapon.id && play.rules.traitsOf(mark).crewAid,
  )
  const damage = isArea || isHelped ? rollDamage(play, ship, weapon, first.roll) : undefined
  for (const { target, quadrants, close, roll } of struck) {
    const warhead = { gunner: gunner?.id, weapon: weapon.id, target: target.id, damage, precise }
    const speed = close ? 0 : flightOf(play, ship, warhead, ship.position, roll)
    if (speed === undefined) continue
    if (close || distance(ship.position, target.position) <= speed)
      arrive(play, ship, warhead, quadrants, roll)
    else {
      const position = along(ship.position, target.position, speed)
      beginEffect(play, ship, { kind: 'projectile', rule: ID, cause: roll.roll, position, ...warhead })
    }
  }
}

function flyProjectiles(play: Play): void {
  for (const ship of inHelmOrder(play.state))
    for (const projectile of effectsOf(ship, 'projectile')) track(play, ship, projectile)
}

export function track(play: Play, ship: Ship, projectile: Projectile): void {
  const target = play.state.ships[projectile.target]
  if (!target || !isAfloat(target) || isOffMap(target) || isHiddenFrom(ship.side, target)) {
    note(play, ship, projectile, LOGGED.projectileLoses(target?.name ?? projectile.target))
    endEffect(play, ship, projectile)
    return
  }
  const weapon = weaponOf(ship, projectile.weapon)
  const { hooks, handledBy } = play.rules.weapon(weapon)
  const crew = ship.crew.find(({ id }) => id === projectile.gunner)
  const quadrants = quadrantsOnImpact(projectile.position, target)
  const check = rollCheck(play, {
    rule: ENGINE.attack,
    cause: projectile.cause,
    ship,
    crew,
    fixedBonus: projectile.gunner ? undefined : automatedBonus(ship),
    modifiers: crew && handledBy.map((bonusOf) => bonusOf(crew)),
    skill: 'gunnery',
    dc: defenseAgainst(play.rules, target, { from: ship, weapon, defense: 'tl', quadrants }),
    target,
    weapon: projectile.weapon,
    projectile: projectile.id,
    unaided: true,
    retry: !projectile.rerolled && hooks.some(({ rerollsInFlight }) => rerollsInFlight),
  })
  const speed = check.success ? flightOf(play, ship, projectile, projectile.position, check) : undefined
  if (speed !== undefined && distance(projectile.position, target.position) > speed) {
    const position = along(projectile.position, target.position, speed)
    const rerolled = projectile.rerolled || check.keep === 'retry' || undefined
    changeEffect(play, ship, projectile, { cause: check.roll, position, rerolled })
    return
  }
  endEffect(play, ship, projectile, check.roll)
  if (speed !== undefined) arrive(play, ship, projectile, quadrants, check)
}

function arrive(play: Play, ship: Ship, warhead: Warhead, quadrants: readonly Arc[], check: Roll): void {
  const { weapon, precise } = warhead
  const target = shipOf(play.state, warhead.target)
  const incoming = { quadrants, speed: speedOf(ship, warhead), check }
  if (play.rules.hooks.intercepts.some((intercepts) => intercepts(play, target, incoming))) return
  if (isEvaded(play, ship, target, check)) return
  const damage = warhead.damage ?? rollDamage(play, ship, weaponOf(ship, weapon), check)
  scoreHit(play, ship, { weapon, target: target.id, quadrants, damage, precise }, check)
}

export const tracking = {
  name: ID,
  properties: [{ key: 'tracking', againstTl: true, quadrants: quadrantsOnImpact, delivers: launch }],
  steps: [{ step: 'gunnery-start', run: flyProjectiles }],

  text: 'A successful check against TL launches a projectile of this speed, which flies straight at the target and hits if it gets there. Otherwise it checks again as each later gunnery phase starts, and flies on or is lost.',
  details: [
    "Those checks cost no action and use the first gunner's bonus, with no range penalty, computer or crew aid. It strikes the quadrant that holds the last hex of its flight. In flight it is an effect of kind `projectile` on the ship that fired it, with a `position`.",
  ],
  rulings: {
    'The check on which a projectile arrives decides whether it is critical': 'That is the check that hits',
    'A projectile whose target hides or is destroyed is lost. It does outlive the ship that fired it':
      'It steers by its target',
    'A projectile launched in a flyby arrives at once, at any quadrant':
      'The shot counts as from the next hex',
  },
} as const satisfies Rule
