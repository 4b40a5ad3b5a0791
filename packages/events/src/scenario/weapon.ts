import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import type { Problem } from '../common/errors.ts'
import { crossCheck, type Soundness } from '../reading/cross-check.ts'
import { sameWord } from '../reading/words.ts'
import { described, houseRatings, id, text, whole } from '../vocabulary/fields.ts'
import { ARCS, RANGES, type Size, sizeClass } from '../vocabulary/vocabulary.ts'
import { BOOK_WEAPONS } from './book-weapons.ts'
import { damageFormula, SPECIAL } from './damage-formula.ts'
import { propertyProblems, weaponProperties } from './weapon-properties.ts'

const MODELS = Object.keys(BOOK_WEAPONS)
const range = z.enum(RANGES)

export const WEAPON_CLASSES = ['light', 'heavy', 'capital', 'spinal'] as const
type WeaponClass = (typeof WEAPON_CLASSES)[number]
export const SMALLEST_CARRIER = {
  light: 'diminutive',
  heavy: 'medium',
  capital: 'huge',
  spinal: 'supercolossal',
} as const

export const canCarry = (size: Size, weaponClass: WeaponClass): boolean =>
  sizeClass(size) >= sizeClass(SMALLEST_CARRIER[weaponClass])

const fields = {
  name: z.optional(text),
  arc: z.enum([...ARCS, 'turret']),
  class: described(
    'Capital weapons cannot target Small or smaller ships.',
    z.optional(z.enum(WEAPON_CLASSES)),
  ),
  pcu: described('Its power draw. A scan finds the hungriest weapon first.', z.optional(whole(0, 1000))),
  ...weaponProperties.shape,
  house: described('The properties that house rules add, each with its rating.', houseRatings),
}

export const weapon = z.strictObject({ id, ...fields, range, damage: damageFormula })
/** A mounted weapon, with the book's numbers filled in. */
export interface Weapon extends Immutable<z.infer<typeof weapon>> {}

const typedFields = z.strictObject({
  id: described('Defaults to the model.', z.optional(id)),
  model: described(
    'A weapon from the book. Numbers given beside it override the book.',
    z.optional(z.enum(MODELS)),
  ),
  range: z.optional(range),
  damage: described('Such as 2d4, 2d4+2 or 2d6x10.', z.optional(damageFormula)),
  ...fields,
})
type TypedWeapon = z.output<typeof typedFields>

/** Fills in the book's numbers. An id with no numbers beside it may name the model. */
function withBook({ model, id = model, ...typed }: TypedWeapon) {
  const named = model ?? (id && !typed.range && !typed.damage ? sameWord(id, MODELS) : undefined)
  return { id, damage: typed.emp ? SPECIAL : undefined, ...BOOK_WEAPONS[named ?? ''], ...typed }
}

function* weaponProblems(typed: TypedWeapon, sound: Soundness): Generator<Problem> {
  if (!sound.has('id', 'model')) return
  const weapon = withBook(typed)
  for (const key of ['id', 'range', 'damage'] as const) {
    if (sound.has(key) && !weapon[key])
      yield { path: [key], message: 'is missing: give it, or name a model from the book' }
  }
  yield* propertyProblems(weapon, sound)
}

export const typedWeapon = z.pipe(
  typedFields.check(crossCheck(weaponProblems)),
  z.transform((typed): Weapon => {
    const { id, range, damage, ...rest } = withBook(typed)
    return id && range && damage ? { id, range, damage, ...rest } : z.NEVER
  }),
)
