import { type DamageFormula, type Modifier, parseDamage, type Weapon } from '@aerobrake/events'
import { RANGE_INCREMENT } from '../ships/range.ts'
import { firstOf } from './first-of.ts'
import type { WeaponHooks } from './weapon.ts'

/** How many range increments a weapon reaches, unless a property says otherwise. */
export const WEAPON_INCREMENTS = 10

/** What the rules in force make of one weapon. It is worked out once, since listing shots asks for it often. */
export interface WeaponProfile
  extends Pick<
    WeaponHooks,
    'nextArc' | 'quadrants' | 'strikes' | 'delivers' | 'usedBy' | 'firedBy' | 'unaidedBy'
  > {
  /** Those of its properties and those for every weapon, in the book's order. */
  readonly hooks: readonly WeaponHooks[]
  readonly whyNotReady: readonly NonNullable<WeaponHooks['whyNotReady']>[]
  readonly spares: readonly NonNullable<WeaponHooks['spares']>[]
  readonly atRange: readonly NonNullable<WeaponHooks['atRange']>[]
  readonly handledBy: readonly NonNullable<WeaponHooks['handledBy']>[]
  readonly dice: DamageFormula | undefined
  readonly meanDamage: number
  /** The furthest that it can fire, in hexes. */
  readonly reach: number
  /** Nothing that lengthens a range changes its reach. */
  readonly hasFixedReach: boolean
  readonly defense: 'ac' | 'tl'
  readonly modifiers: readonly Modifier[]
}

export function profileOf(weapon: Weapon, hooks: readonly WeaponHooks[]): WeaponProfile {
  let dice = parseDamage(weapon.damage)
  for (const hook of hooks) if (dice && hook.dice) dice = hook.dice(dice)
  const first = <Name extends keyof WeaponHooks>(name: Name) => firstOf(hooks, (hook) => hook[name])
  return {
    hooks,
    whyNotReady: hooks.flatMap(({ whyNotReady }) => whyNotReady ?? []),
    spares: hooks.flatMap(({ spares }) => spares ?? []),
    atRange: hooks.flatMap(({ atRange }) => atRange ?? []),
    handledBy: hooks.flatMap(({ handledBy }) => handledBy ?? []),
    usedBy: first('usedBy'),
    firedBy: first('firedBy'),
    unaidedBy: first('unaidedBy'),
    nextArc: first('nextArc'),
    quadrants: first('quadrants'),
    strikes: first('strikes'),
    delivers: first('delivers'),
    dice,
    meanDamage: dice ? ((dice.count * (dice.sides + 1)) / 2 + dice.plus) * dice.times : 0,
    hasFixedReach: first('reach') !== undefined,
    reach: first('reach') ?? RANGE_INCREMENT[weapon.range] * (first('increments') ?? WEAPON_INCREMENTS),
    defense: hooks.some(({ againstTl }) => againstTl) ? 'tl' : 'ac',
    modifiers: hooks.flatMap(({ modifier }) => modifier ?? []),
  }
}
