import type { Arc, Modifier, Roll, Ship, Weapon } from '@aerobrake/events'
import { useUp } from '../check/check.ts'
import { dealDamage } from '../damage/damage.ts'
import { beginEffect, endEffect } from '../play/effects.ts'
import { LOGGED } from '../play/logged-text.ts'
import { prepareRoll } from '../play/roll.ts'
import { ownSide } from '../play/status.ts'
import type { Blow } from '../rule/damage.ts'
import { firstOf } from '../rule/first-of.ts'
import { ENGINE, type Play } from '../rule/play.ts'
import type { Rulebook } from '../rule/rulebook.ts'
import type { Hit, Strike, WeaponHooks } from '../rule/weapon.ts'
import { effectsOf } from '../ships/effects.ts'
import { inHelmOrder, isAfloat, shipOf } from '../ships/fleet.ts'
import { weaponOf } from './mounts.ts'

/** The face on which an attack is critical. */
export const CRITICAL_FACE = 20

export const isEvaded = (play: Play, ship: Ship, target: Ship, check: Roll): boolean =>
  play.rules.hooks.evades.some((evades) => evades(play, ship, target, check))

/** The source of the number that a damage formula adds to its dice. */
export const FORMULA_BONUS = 'weapon'

/** Whether any bonus looks at the faces, as things stand. Watching for it spares each rule from having to say. */
function readsFaces(hooks: readonly WeaponHooks[], ship: Ship, weapon: Weapon, count: number): boolean {
  let isRead = false
  const faces = new Proxy(Array<number>(count).fill(1), {
    get(ones, key) {
      isRead = true
      return Reflect.get(ones, key)
    },
  })
  for (const { damageBonus } of hooks) damageBonus?.(ship, faces, count, weapon)
  return isRead
}

/** Rolls a weapon's damage, unless it deals none. */
export function rollDamage(
  play: Play,
  ship: Ship,
  weapon: Weapon,
  check: Roll | undefined,
  { unaided = false } = {},
): Hit['damage'] {
  const { dice, hooks } = play.rules.weapon(weapon)
  if (!dice) return undefined
  const aids = unaided ? [] : hooks
  const modifiers = dice.plus ? [{ source: FORMULA_BONUS, value: dice.plus }] : []
  for (const { addsDamage } of hooks) {
    const added = check && addsDamage?.(play, ship, weapon, check)
    if (added) modifiers.push(added)
  }
  let roll = prepareRoll(play, {
    rule: ENGINE.damage,
    cause: check?.roll,
    ship,
    weapon: weapon.id,
    count: dice.count,
    sides: dice.sides,
    eachFace: play.state.dice.mode === 'table' && readsFaces(aids, ship, weapon, dice.count),
    modifiers,
  })
  const include = (bonus: Modifier | undefined) => {
    if (bonus?.value)
      roll = { ...roll, modifiers: [...roll.modifiers, bonus], total: roll.total + bonus.value }
  }
  let added = 0
  for (const { damageBonus, flatDamage } of aids) {
    include(damageBonus?.(ship, roll.faces, dice.count, weapon))
    const flat = flatDamage?.(play.state, ship, weapon)
    if (dice.times === 1) include(flat)
    else added += flat?.value ?? 0
  }
  play.emit(roll)
  return { amount: Math.max(1, roll.total) * dice.times + added, roll: roll.roll, ...(added && { added }) }
}

/** Records a hit, to land when gunnery ends. */
export function scoreHit(play: Play, ship: Ship, hit: Hit, check: Roll): void {
  const { hooks, unaidedBy } = play.rules.weapon(weaponOf(ship, hit.weapon))
  const sharpened = firstOf(hooks, ({ sharpens }) => sharpens?.(ship, hit.target))
  const isSpurned = unaidedBy && sharpened && play.rules.actions.get(sharpened.uses.rule)?.role === unaidedBy
  const { criticalFrom = CRITICAL_FACE, aimedAt, uses, lasts } = (isSpurned ? undefined : sharpened) ?? {}
  const critical = (check.faces[0] ?? 0) >= criticalFrom || undefined
  beginEffect(play, ship, { kind: 'hit', rule: ENGINE.attack, cause: check.roll, ...hit, critical, aimedAt })
  if (uses && !lasts) useUp(play, ship, uses, check.roll)
}

/** Lands every hit of the phase, one at a time, in helm order. */
export function landHits(play: Play): void {
  for (const ship of inHelmOrder(play.state)) {
    const negated: Hit[] = []
    for (const hit of effectsOf(ship, 'hit')) {
      endEffect(play, ship, hit)
      const { hooks } = play.rules.weapon(weaponOf(ship, hit.weapon))
      if (hooks.some(({ cancels }) => cancels?.(play, ship, hit, negated))) continue
      if (landHit(play, ship, hit).negated) negated.push(hit)
    }
  }
}

/** Lands one hit, on the weakest of the quadrants open to it. */
export function landHit(play: Play, ship: Ship, hit: Hit): { readonly negated: boolean } {
  const { state, rules } = play
  const target = shipOf(state, hit.target)
  if (!isAfloat(target)) return { negated: false }
  const weapon = weaponOf(ship, hit.weapon)
  const shieldsAt = (arc: Arc) => target.shields[ownSide(rules, target, arc)]
  const quadrant = hit.quadrants.reduce((weakest, arc) =>
    shieldsAt(arc) < shieldsAt(weakest) ? arc : weakest,
  )
  const strike = { ship, target, weapon, hit, quadrant, shielded: shieldsAt(quadrant) > 0 }

  const blow = blowOf(rules, strike)
  const { hull, negated } = blow ? dealDamage(play, target, blow) : { hull: 0, negated: false }
  if (isAfloat(target)) for (const { onHit } of rules.weapon(weapon).hooks) onHit?.(play, strike, hull)
  return { negated }
}

const workingOf = ({ amount, added = 0 }: NonNullable<Hit['damage']>, times: number): string =>
  LOGGED.multiplied((amount - added) / times, times) + (added ? ` + ${added}` : '')

function blowOf(rules: Rulebook, strike: Strike): Blow | undefined {
  const {
    ship,
    weapon,
    quadrant,
    hit: { damage, critical, aimedAt },
  } = strike
  const { hooks, dice } = rules.weapon(weapon)
  const times = dice?.times ?? 1
  let blow: Blow | undefined = damage && {
    rule: ENGINE.damage,
    cause: damage.roll,
    by: ship.id,
    weapon,
    amount: damage.amount,
    working: times > 1 ? workingOf(damage, times) : undefined,
    quadrant,
    meetsThreshold: true,
    critical,
    aimedAt,
  }
  for (const { shapes } of hooks) if (blow && shapes) blow = shapes(blow, strike, dice)
  return blow
}
