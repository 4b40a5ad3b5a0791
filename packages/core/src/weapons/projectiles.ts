import type { Arc, EffectOf, Roll, Ship } from '@aerobrake/events'
import { rollCheck } from '../checks/check.ts'
import { along, distance } from '../hex/geometry.ts'
import { beginEffect, changeEffect, effectsOf, endEffect, note } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { inHelmOrder, isAfloat, isHiddenFrom } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'
import type { Aim } from './aim.ts'
import { quadrantsOnImpact } from './bearing.ts'
import { rollDamage, scoreHit, slipsAway } from './hits.ts'
import { weaponOf } from './mounts.ts'
import { shootsDown } from './point-defense.ts'

type Projectile = EffectOf<'projectile'>
type Warhead = Pick<Projectile, 'weapon' | 'target' | 'gunner' | 'damage' | 'precise'>

const speedOf = (ship: Ship, { weapon }: Warhead): number => weaponOf(ship, weapon).tracking ?? 0

/** Sends a projectile on its way after a successful check. One launched in a flyby has only a hex to go. */
export function launchProjectile(play: Play, ship: Ship, warhead: Warhead, aim: Aim, check: Roll): void {
  const { target, quadrants, flyby } = aim
  const speed = speedOf(ship, warhead)
  if (flyby || distance(ship.position, target.position) <= speed) {
    arrive(play, ship, warhead, { target, quadrants }, check)
    return
  }
  const position = along(ship.position, target.position, speed)
  beginEffect(play, ship, { kind: 'projectile', rule: 'tracking', cause: check.roll, position, ...warhead })
}

/** As gunnery starts, each projectile in flight checks again, and flies on or is lost. */
export function flyProjectiles(play: Play): void {
  for (const ship of inHelmOrder(play.state)) {
    for (const projectile of effectsOf(ship, 'projectile')) track(play, ship, projectile)
  }
}

function track(play: Play, ship: Ship, projectile: Projectile): void {
  const target = play.state.ships[projectile.target]
  if (!target || !isAfloat(target) || isHiddenFrom(ship.side, target)) {
    note(play, ship, projectile, `A projectile loses ${target?.name ?? projectile.target}`)
    endEffect(play, ship, projectile)
    return
  }
  const check = rollCheck(play, {
    rule: 'gunnery',
    cause: projectile.cause,
    ship,
    crew: ship.crew.find(({ id }) => id === projectile.gunner),
    skill: 'gunnery',
    dc: handlingOf(target).tl,
    target,
    weapon: projectile.weapon,
    unaided: true,
    retry: weaponOf(ship, projectile.weapon).quantum && !projectile.rerolled,
  })
  const speed = speedOf(ship, projectile)
  if (check.success && distance(projectile.position, target.position) > speed) {
    const position = along(projectile.position, target.position, speed)
    const rerolled = projectile.rerolled || check.keep === 'retry' || undefined
    changeEffect(play, ship, projectile, { cause: check.roll, position, rerolled })
    return
  }
  endEffect(play, ship, projectile, check.roll)
  if (check.success)
    arrive(
      play,
      ship,
      projectile,
      { target, quadrants: quadrantsOnImpact(projectile.position, target) },
      check,
    )
}

function arrive(
  play: Play,
  ship: Ship,
  warhead: Warhead,
  { target, quadrants }: { readonly target: Ship; readonly quadrants: readonly Arc[] },
  check: Roll,
): void {
  if (
    shootsDown(play, target, quadrants, speedOf(ship, warhead), check) ||
    slipsAway(play, ship, target, check)
  )
    return
  const { weapon, precise } = warhead
  const damage = warhead.damage ?? rollDamage(play, ship, weaponOf(ship, weapon), check)
  scoreHit(play, ship, { weapon, target: target.id, quadrants, damage, precise }, check)
}
