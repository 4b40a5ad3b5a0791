import type { EffectOf, Roll, Ship, Weapon } from '@aerobrake/events'
import { scoreCritical } from '../combat/criticals.ts'
import { dealDamage } from '../combat/damage.ts'
import { beginEffect, effectOf, effectsOf, endEffect, markOf, note } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { castDice, rollDice } from '../play/roll.ts'
import { inHelmOrder, isAfloat, shipOf } from '../ships/fleet.ts'
import { asRolled } from '../ships/status.ts'
import { formulaOf } from './formula.ts'
import { weaponOf } from './mounts.ts'
import { ON_HIT } from './properties.ts'

type Hit = Omit<EffectOf<'hit'>, 'id' | 'kind' | 'rule'>

/** A ship behind a tiny planet may be missed after all. */
export function slipsAway(play: Play, ship: Ship, target: Ship, hit: Roll): boolean {
  const chance = effectOf(target, 'cover')?.missChance
  return Boolean(
    chance &&
      rollDice(play, { rule: 'miss-chance', cause: hit.roll, ship, target: target.id, sides: 100, chance })
        .success,
  )
}

/** Rolls a weapon's damage, unless it deals none. */
export function rollDamage(
  play: Play,
  ship: Ship,
  weapon: Weapon,
  check: Roll,
  { unaided = false } = {},
): Hit['damage'] {
  const formula = formulaOf(weapon)
  if (!formula) return undefined
  const cast = castDice(play, {
    rule: 'weapon-damage',
    cause: check.roll,
    ship,
    weapon: weapon.id,
    count: formula.count,
    sides: formula.sides,
    modifiers: formula.plus ? [{ source: 'weapon', value: formula.plus }] : [],
  })
  // Power diverted to the weapons makes each 1 a 2.
  const ones = !unaided && markOf(ship, 'divert') ? cast.faces.filter((face) => face === 1).length : 0
  const roll = ones
    ? { ...cast, modifiers: [...cast.modifiers, { source: 'divert', value: ones }], total: cast.total + ones }
    : cast
  play.emit(roll)
  return { amount: Math.max(1, roll.total) * formula.times, roll: roll.roll }
}

/** Records a hit, to land when gunnery ends. */
export function scoreHit(play: Play, ship: Ship, hit: Hit, check: Roll): void {
  const targeting = markOf(ship, 'target-system', hit.target)
  const critical = (check.faces[0] ?? 0) >= (targeting ? 19 : 20) || undefined
  beginEffect(play, ship, {
    kind: 'hit',
    rule: 'gunnery',
    cause: check.roll,
    ...hit,
    critical,
    aimedAt: targeting?.system,
  })
  endEffect(play, ship, targeting, check.roll)
}

/** Lands every hit of the phase, one at a time, in helm order. */
export function landHits(play: Play): void {
  for (const ship of inHelmOrder(play.state)) {
    const stoppedBeams: Hit['cause'][] = []
    for (const hit of effectsOf(ship, 'hit')) {
      endEffect(play, ship, hit)
      if (stoppedBeams.includes(hit.cause))
        note(
          play,
          ship,
          { rule: 'line', cause: hit.cause },
          `The beam stops short of ${shipOf(play.state, hit.target).name}`,
        )
      else if (landHit(play, ship, hit).negated && weaponOf(ship, hit.weapon).line)
        stoppedBeams.push(hit.cause)
    }
  }
}

/** Lands one hit, on the weakest of the quadrants open to it. */
export function landHit(play: Play, ship: Ship, hit: Hit): { readonly negated: boolean } {
  const target = shipOf(play.state, hit.target)
  if (!isAfloat(target)) return { negated: false }
  const weapon = weaponOf(ship, hit.weapon)
  const shieldsAt = (arc: Hit['quadrants'][number]) => target.shields[asRolled(target, arc)]
  const quadrant = hit.quadrants.reduce((weakest, arc) =>
    shieldsAt(arc) < shieldsAt(weakest) ? arc : weakest,
  )
  const shielded = shieldsAt(quadrant) > 0

  const { damage, critical, aimedAt } = hit
  const times = formulaOf(weapon)?.times ?? 1
  const { hull, negated } =
    damage && !(weapon.vortex && shielded)
      ? dealDamage(play, target, {
          rule: 'weapon-damage',
          cause: damage.roll,
          by: ship.id,
          amount: damage.amount,
          working: times > 1 ? `${damage.amount / times} x ${times}` : undefined,
          quadrant,
          meetsThreshold: true,
          halvedByShields: weapon.ripper,
          critical,
          aimedAt,
        })
      : { hull: 0, negated: false }

  if (!isAfloat(target)) return { negated }
  if (hit.precise && !shielded) scoreCritical(play, target, { cause: hit.cause, hullDamage: hull })
  for (const { property, strike } of ON_HIT) {
    if (weapon[property])
      strike(play, { ship, target, weapon, quadrant, shielded, cause: hit.cause, critical, aimedAt })
  }
  return { negated }
}
