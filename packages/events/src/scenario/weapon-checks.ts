import type { Problem } from '../common/errors.ts'
import { either } from '../common/wording.ts'
import type { Soundness } from '../reading/cross-check.ts'
import { type Size, sizeClass } from '../vocabulary/vocabulary.ts'
import { parseDamage, SPECIAL } from './damage-formula.ts'
import type { WeaponProperties } from './weapon-properties.ts'

type Key = keyof WeaponProperties

/** A weapon as far as it has been filled in. */
interface Parts extends WeaponProperties {
  readonly arc?: string
  readonly class?: string
  readonly damage?: string
}

const ECM_EFFECTS = ['hacking', 'navScram', 'gravityWell', 'transposition'] as const
/** What a hit can do with no dice. */
const EFFECTS = [
  'ecm',
  'immobilize',
  'forceField',
  'anchoring',
  'connecting',
  'scatterscan',
  'teleportation',
  'abilities',
] as const
const SMALLEST_DEPLOYER = 'medium'

/** A property, another, and what is wrong with having both. */
const CLASHES: readonly (readonly [Key, Key, string])[] = [
  ['linked', 'tracking', 'tracking weapons cannot be linked'],
  ['deployed', 'mine', 'a drone cannot lay mines'],
  ['deployed', 'ecm', 'a drone has no science officer for an ECM module'],
  ['deployed', 'ramming', 'a drone cannot carry a prow'],
  ['deployed', 'forceField', 'a drone has no shields to draw on'],
  ['deployed', 'breaching', 'a drone cannot carry boarders'],
  ...(['array', 'line'] as const).flatMap((upgrade) =>
    (['mine', 'ecm', 'ramming', 'flakArea'] as const).map(
      (key) => [upgrade, key, `does nothing on a weapon with ${key}: leave it out`] as const,
    ),
  ),
  ...(['melee', 'rail', 'flakArea', 'mine', 'ecm', 'ramming'] as const).map(
    (key) =>
      ['tracking', key, `a weapon with ${key} fires no projectile: leave out one or the other`] as const,
  ),
  ...(['mine', 'ecm', 'ramming'] as const).map(
    (key) => ['automated', key, `a weapon with ${key} does not shoot, so it cannot shoot by itself`] as const,
  ),
]

/** A property, those of which it needs one, and what to say if it has none. */
const NEEDS: readonly (readonly [Key, readonly Key[], string])[] = [
  ['quantum', ['tracking', 'mine'], 'needs a tracking speed'],
  ['robots', ['breaching'], 'is for a breaching pod only: name the model breaching-pod'],
  ['smart', ['mine'], 'is for mines only: give mine, or name a model such as light-frag-mines'],
  ['transposition', ['mine'], 'needs mine, for how many warp pucks it lays'],
  ['pod', ['limitedFire'], 'needs limitedFire, for the shots that it holds'],
  ['ecm', [...ECM_EFFECTS, 'abilities'], `needs an effect: ${either(ECM_EFFECTS)}`],
  ...ECM_EFFECTS.map((key) => [key, ['ecm'], 'is for ECM modules only: add ecm: true'] as const),
]

const has = (weapon: Parts, key: Key): boolean => weapon[key] !== undefined && weapon[key] !== false

/** The one arc that some weapons must be in, and what to call them. */
export function onlyMountOf({ mine, ramming, flakArea, class: weaponClass }: Parts) {
  if (mine) return { arc: 'aft', what: 'a mine layer' } as const
  if (ramming) return { arc: 'forward', what: 'a ramming prow' } as const
  if (weaponClass === 'spinal') return { arc: 'forward', what: 'a spinal weapon' } as const
  return flakArea ? ({ arc: 'turret', what: 'a flak area weapon' } as const) : undefined
}

/** The parts that no weapon can have together, or apart. */
export function* propertyProblems(weapon: Parts, sound: Soundness): Generator<Problem> {
  const { arc, damage, rail } = weapon
  if (damage === SPECIAL && !weapon.emp && !EFFECTS.some((key) => has(weapon, key)))
    yield {
      path: ['damage'],
      message: `may be "special" only on an EMP weapon, or one with ${either(EFFECTS)}`,
    }
  if (weapon.ecm && sound.has('ecm', 'damage') && damage !== SPECIAL)
    yield { path: ['damage'], message: 'an ECM module deals no damage: leave it out' }
  for (const [key, other, message] of CLASHES)
    if (sound.has(key, other) && has(weapon, key) && has(weapon, other)) yield { path: [key], message }
  for (const [key, others, message] of NEEDS)
    if (sound.has(key, ...others) && has(weapon, key) && !others.some((other) => has(weapon, other)))
      yield { path: [key], message }

  if (weapon.deployed && weapon.class === 'spinal')
    yield { path: ['deployed'], message: 'a drone cannot charge a spinal weapon' }
  const only = onlyMountOf(weapon)
  if (only && sound.has('arc') && arc !== only.arc)
    yield { path: ['arc'], message: `must be ${only.arc} for ${only.what}` }
  if (weapon.pod && arc === 'turret')
    yield { path: ['arc'], message: 'a pod cannot be in a turret: give forward, port, starboard or aft' }
  if (
    rail &&
    damage &&
    sound.has('rail', 'damage') &&
    (parseDamage(rail)?.times ?? 0) !== parseDamage(damage)?.times
  )
    yield { path: ['rail'], message: `must be dice with the same multiplier as the damage, ${damage}` }
}

/** Why a ship cannot carry a weapon beside some others, or at its size if that is known. */
export function whyNotMounted(weapon: Parts, others: readonly Parts[], size?: Size): string | undefined {
  if (weapon.class === 'spinal' && others.some((other) => other.class === 'spinal'))
    return 'a ship has only one spinal mount'
  if (weapon.pod && others.some(({ pod, arc }) => pod && arc === weapon.arc))
    return `the ${weapon.arc} arc already has a pod, and can have only one`
  return weapon.deployed && size && sizeClass(size) < sizeClass(SMALLEST_DEPLOYER)
    ? `a deployed weapon needs a ${SMALLEST_DEPLOYER} or larger ship`
    : undefined
}

/** The weapons that a ship cannot carry together, or at its size. */
export function* mountProblems(
  { size, weapons }: { readonly size: Size; readonly weapons: readonly Parts[] },
  sound: Soundness,
): Generator<Problem> {
  const mounted = sound.each('weapons', weapons, 'arc', 'class', 'pod', 'deployed')
  for (const [index, weapon] of mounted) {
    const earlier = mounted.filter(([other]) => other < index).map(([, other]) => other)
    const message = whyNotMounted(weapon, earlier, sound.has('size') ? size : undefined)
    if (message) yield { path: ['weapons', index], message }
  }
}
