import { type CrewMember, type Modifier, type Roll, type Ship, type State, sameHex } from '@aerobrake/events'
import { rollCheck } from '../checks/check.ts'
import { arcsToward } from '../hex/arcs.ts'
import { distance, line } from '../hex/geometry.ts'
import { countUp, effectOf, endEffect, note, spend } from '../play/effects.ts'
import type { Check, Play } from '../play/play.ts'
import { isRefusal } from '../play/refusal.ts'
import { shipsSeenBy } from '../ships/fleet.ts'
import { asRolled, handlingOf } from '../ships/status.ts'
import { systemsOf } from '../ships/systems.ts'
import { type Aim, aimAt, arcItem, canTarget, firedItem, reachOf, shotCounter } from './aim.ts'
import { rollDamage, scoreHit, slipsAway } from './hits.ts'
import { launchProjectile } from './projectiles.ts'

const ARRAY: Modifier = { source: 'array', value: -4 }

/** Who fires, and under which action. */
export interface Attack {
  readonly ship: Ship
  readonly gunner: CrewMember
  readonly action: Check['action']
  readonly penalty?: Modifier
  readonly precise?: boolean
  readonly computer?: boolean
  /** A free attack, which other crew actions do not help. */
  readonly unaided?: boolean
}

export function gunneryCheck(attack: Attack, { weapon, target, modifiers }: Aim): Check {
  const { ship, gunner, action, penalty, computer, unaided } = attack
  const { ac, tl } = handlingOf(target)
  return {
    rule: 'gunnery',
    ship,
    crew: gunner,
    skill: 'gunnery',
    dc: weapon.tracking ? tl : ac,
    action,
    systems: systemsOf(weapon),
    target,
    weapon: weapon.id,
    modifiers: [...modifiers, ...(penalty ? [penalty] : []), ...(weapon.array ? [ARRAY] : [])],
    computer,
    unaided,
  }
}

/** Firing uses a shot, and gives a hidden ship away. */
export function pullTrigger(play: Play, ship: Ship, { weapon }: Pick<Aim, 'weapon'>): void {
  if (weapon.limitedFire !== undefined) countUp(play, ship, shotCounter(weapon), { rule: 'limited-fire' })
  endEffect(play, ship, effectOf(ship, 'hidden'))
}

/** Fires one weapon in the gunnery phase. */
export function fire(play: Play, attack: Attack, aim: Aim): void {
  const { ship, gunner, precise } = attack
  const { weapon } = aim
  spend(play, ship, firedItem(weapon), 'gunnery')
  if (aim.settlesArc) spend(play, ship, arcItem(aim.target, aim.arc), 'gunnery')
  pullTrigger(play, ship, aim)

  const struck = weapon.line
    ? fireLine(play, attack, aim)
    : fireAtEach(play, attack, weapon.array ? wholeArc(play.state, ship, aim) : [aim])
  const hits = weapon.tracking
    ? struck
    : struck.filter(({ target, roll }) => !slipsAway(play, ship, target, roll))
  const [first] = hits
  if (!first) return
  // One damage roll serves every ship hit. A lone projectile rolls its own when it arrives.
  const damage = weapon.tracking && !weapon.array ? undefined : rollDamage(play, ship, weapon, first.roll)
  for (const { target, quadrants, roll } of hits) {
    if (weapon.tracking)
      launchProjectile(
        play,
        ship,
        { weapon: weapon.id, target: target.id, gunner: gunner.id, damage, precise },
        roll,
      )
    else scoreHit(play, ship, { weapon: weapon.id, target: target.id, quadrants, damage, precise }, roll)
  }
}

type Struck = Pick<Aim, 'target' | 'quadrants'> & { readonly roll: Roll }

/** A computer bonus helps the check against the named target only. */
function fireAtEach(
  play: Play,
  attack: Attack,
  aims: readonly (Aim & { readonly bystander?: boolean })[],
): Struck[] {
  return aims.flatMap((aim) => {
    const roll = rollCheck(play, gunneryCheck(aim.bystander ? { ...attack, computer: false } : attack, aim))
    return roll.success ? [{ target: aim.target, quadrants: aim.quadrants, roll }] : []
  })
}

const nearestFirst = (from: Ship, ships: readonly Ship[]): Ship[] =>
  ships.toSorted((a, b) => distance(from.position, a.position) - distance(from.position, b.position))

/** An array fires on every ship in the arc, friend or foe. */
function wholeArc(state: State, ship: Ship, aim: Aim) {
  return nearestFirst(ship, shipsSeenBy(state, ship.side)).flatMap((other) => {
    if (other === aim.target) return [aim]
    if (other === ship || !arcsToward(ship, other.position).includes(asRolled(ship, aim.arc))) return []
    const bystander = aimAt(ship, aim.weapon, other)
    return isRefusal(bystander) ? [] : [{ ...bystander, bystander: true }]
  })
}

/** One check is compared with the AC of every ship on the line. */
function fireLine(play: Play, attack: Attack, aim: Aim): Struck[] {
  const { ship } = attack
  const roll = rollCheck(play, gunneryCheck(attack, aim))
  if (roll.automatic) return []
  const beam = line(ship.position, aim.target.position, reachOf(aim.weapon))
  return nearestFirst(ship, shipsSeenBy(play.state, ship.side)).flatMap((target) => {
    if (target === aim.target) return roll.success ? [{ target, quadrants: aim.quadrants, roll }] : []
    if (!canTarget(aim.weapon, target) || !beam.some((hex) => sameHex(hex, target.position))) return []
    const hit = roll.total >= handlingOf(target).ac
    note(
      play,
      ship,
      { rule: 'line', cause: roll.roll },
      `The beam ${hit ? 'also hits' : 'misses'} ${target.id}`,
    )
    return hit ? [{ target, quadrants: arcsToward(target, ship.position), roll }] : []
  })
}
