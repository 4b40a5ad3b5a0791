import * as z from 'zod/mini'
import { complain, described, id, text, whole } from '../fields.ts'
import { sameWord } from '../reading/words.ts'
import { ARCS, RANGES, type Size, sizeClass } from '../vocabulary.ts'
import { BOOK_WEAPONS } from './book-weapons.ts'
import { damageFormula, SPECIAL } from './damage-formula.ts'
import { weaponProperties } from './weapon-properties.ts'

const MODELS = Object.keys(BOOK_WEAPONS)
const range = z.enum(RANGES)

export const WEAPON_CLASSES = ['light', 'heavy', 'capital'] as const
type WeaponClass = (typeof WEAPON_CLASSES)[number]
export const SMALLEST_CARRIER = { light: 'diminutive', heavy: 'medium', capital: 'huge' } as const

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
}

export const weapon = z.strictObject({ id, ...fields, range, damage: damageFormula })
/** A mounted weapon, with the book's numbers filled in. */
export type Weapon = Readonly<z.infer<typeof weapon>>

export const typedWeapon = z.pipe(
  z.strictObject({
    id: described('Defaults to the model.', z.optional(id)),
    model: described(
      'A weapon from the book. Numbers given beside it override the book.',
      z.optional(z.enum(MODELS)),
    ),
    range: z.optional(range),
    damage: described('Such as 2d4, 2d4+2 or 2d6x10.', z.optional(damageFormula)),
    ...fields,
  }),
  z.transform(({ model, id = model, ...typed }, payload): Weapon => {
    const named = model ?? (id && !typed.range && !typed.damage ? sameWord(id, MODELS) : undefined)
    const { range, damage, ...rest } = {
      damage: typed.emp ? SPECIAL : undefined,
      ...BOOK_WEAPONS[named ?? ''],
      ...typed,
    }
    for (const [key, value] of Object.entries({ id, range, damage })) {
      if (!value) complain(payload, [key], 'is missing: give it, or name a model from the book')
    }
    if (damage === SPECIAL && !rest.emp)
      complain(payload, ['damage'], 'may be "special" only on an EMP weapon')
    if (rest.tracking && rest.linked) complain(payload, ['linked'], 'tracking weapons cannot be linked')
    if (rest.tracking && rest.line) complain(payload, ['line'], 'a tracking weapon cannot fire in a line')
    if (rest.quantum && !rest.tracking) complain(payload, ['quantum'], 'needs a tracking speed')
    return id && range && damage ? { id, range, damage, ...rest } : z.NEVER
  }),
)
