import type { Arc, EffectOf, Roll, Ship } from '@aerobrake/events'
import { callForCheck } from '../checks/called-check.ts'
import { rollCheck } from '../checks/check.ts'
import { arcsToward } from '../hex/arcs.ts'
import { distance, line } from '../hex/geometry.ts'
import { beginEffect, effectOf, effectsOf, endEffect, note, replaceEffect, spend } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { bestAt, inRole } from '../ships/crew.ts'
import { inHelmOrder, isActive, isAfloat, isHiddenFrom, shipOf } from '../ships/fleet.ts'
import { asRolled, handlingOf } from '../ships/status.ts'
import { systemsOf, WRECKED, worstSteps } from '../ships/systems.ts'
import { rollDamage, scoreHit, slipsAway, weaponOf } from './hits.ts'

type Projectile = EffectOf<'projectile'>
type Warhead = Pick<Projectile, 'weapon' | 'target' | 'gunner' | 'damage' | 'precise'>

/** Sends a projectile on its way after a successful check. */
export function launchProjectile(play: Play, ship: Ship, warhead: Warhead, check: Roll): void {
  const projectile = {
    kind: 'projectile',
    rule: 'tracking',
    cause: check.roll,
    position: ship.position,
    ...warhead,
  } as const
  const position = close(play, ship, projectile, check)
  if (position) beginEffect(play, ship, { ...projectile, position })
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
    note(play, ship, projectile, `A projectile loses ${projectile.target}`)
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
  const position = check.success && close(play, ship, projectile, check)
  const rerolled = projectile.rerolled || check.keep === 'retry' || undefined
  if (position) replaceEffect(play, ship, { ...projectile, cause: check.roll, position, rerolled })
  else endEffect(play, ship, projectile, check.roll)
}

/** Flies a projectile its speed toward its target. Gives where it has got to, unless it arrived. */
function close(play: Play, ship: Ship, projectile: Omit<Projectile, 'id'>, check: Roll) {
  const weapon = weaponOf(ship, projectile.weapon)
  const target = shipOf(play.state, projectile.target)
  const { position, precise } = projectile
  const speed = weapon.tracking ?? 0
  if (distance(position, target.position) > speed) return line(position, target.position, speed).at(-1)

  const quadrants = arcsToward(target, line(position, target.position).at(-2) ?? position)
  if (shotDown(play, target, quadrants, speed, check) || slipsAway(play, ship, target, check))
    return undefined
  const damage = projectile.damage ?? rollDamage(play, ship, weapon, check)
  scoreHit(play, ship, { weapon: weapon.id, target: target.id, quadrants, damage, precise }, check)
  return undefined
}

/** Each point weapon in the struck arc has one free shot a round, if a gunner is aboard to take it. */
function shotDown(play: Play, ship: Ship, quadrants: readonly Arc[], speed: number, incoming: Roll): boolean {
  const gunner = isActive(ship) && ship.orders.pointDefense && bestAt('gunnery', inRole(ship, 'gunner'))
  if (!gunner) return false
  return ship.stats.weapons.some((weapon) => {
    const item = `point:${weapon.id}`
    const systems = systemsOf(weapon)
    const covers = weapon.arc === 'turret' || quadrants.includes(asRolled(ship, weapon.arc))
    if (
      weapon.point === undefined ||
      !covers ||
      ship.spent.includes(item) ||
      worstSteps(ship, systems) === WRECKED
    )
      return false
    spend(play, ship, item, 'point-defense')
    endEffect(play, ship, effectOf(ship, 'hidden'))
    return callForCheck(play, {
      rule: 'point-defense',
      cause: incoming.roll,
      ship,
      crew: gunner,
      skill: 'gunnery',
      fixedBonus: { source: 'point', value: weapon.point },
      dc: 10 + speed,
      systems,
      weapon: weapon.id,
    }).success
  })
}
