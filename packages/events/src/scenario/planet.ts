import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { LIMITS } from '../common/limits.ts'
import { crossCheck } from '../reading/cross-check.ts'
import { described, flag, list, statedHex, text, whole } from '../vocabulary/fields.ts'
import { isGasGiant, PLANET_CLASSES } from '../vocabulary/vocabulary.ts'
import { region } from './hazard.ts'

const planetClass = z.enum(PLANET_CLASSES)
const size = whole(1, 99)
const rating = whole(0, 99)
const trait = (description: string) => described(description, z.optional(z.union([z.boolean(), rating])))
const name = z.optional(text)

export const planetPlan = z
  .strictObject({
    name,
    class: planetClass,
    size: described('Rolled if left out.', z.optional(size)),
    position: z.prefault(statedHex, { q: 0, r: 0 }),
    air: described('Rolled if left out. A stated atmosphere settles it.', flag),
    caustic: trait('A rating, or true to roll one.'),
    tumult: trait('A rating, or true to roll one.'),
    radiation: trait('A rating, or true to roll one.'),
    moons: described(
      'Rolled if left out.',
      z.optional(list(z.strictObject({ name, class: planetClass, size: z.optional(size) }), LIMITS.moons)),
    ),
    rings: trait('Their density, true to roll it, or false. A gas giant rolls for them if left out.'),
    ringRegion: described('Defaults to the hexes one beyond the gravity well.', z.optional(region)),
    storm: trait('Its rating, true to roll it, or false. A gas giant rolls for one if left out.'),
  })
  .check(
    crossCheck(function* (plan, sound) {
      if (plan.air !== false) return
      if (sound.has('caustic') && plan.caustic) yield { path: ['caustic'], message: 'needs air' }
      if (sound.has('class') && isGasGiant(plan))
        yield { path: ['air'], message: 'a gas giant always has air' }
    }),
  )

/** A planet as a scenario gives it, with traits still to be rolled. */
export type PlanetPlan = Immutable<z.infer<typeof planetPlan>>
/** A planet as it may be typed. */
export type PlanetInput = z.input<typeof planetPlan>

export const planet = z.strictObject({
  name,
  class: planetClass,
  size,
  position: statedHex,
  air: z.boolean(),
  caustic: rating,
  tumult: rating,
  radiation: rating,
  moons: z.array(z.strictObject({ name, class: planetClass, size })),
  rings: rating,
  ringRegion: z.optional(region),
  storm: rating,
})

/** A planet with every trait settled. A rating of 0 means that it lacks the trait. */
export type Planet = Immutable<z.infer<typeof planet>>
