import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { LIMITS } from '../common/limits.ts'
import { crossCheck } from '../reading/cross-check.ts'
import { quote, sameWord, suggest } from '../reading/words.ts'
import { described, id, list, statedHex, whole } from '../vocabulary/fields.ts'
import { AIR_LAYERS, GRADED_HAZARDS, HAZARD_KINDS, SEVERITIES } from '../vocabulary/vocabulary.ts'

export const region = z
  .strictObject({
    center: z.optional(statedHex),
    radius: z.optional(whole(0, LIMITS.coordinate)),
    hexes: z.optional(list(statedHex, LIMITS.regionHexes)),
  })
  .check(
    crossCheck(function* (typed) {
      const given = (['center', 'radius', 'hexes'] as const).filter((key) => typed[key] !== undefined).join()
      if (given !== 'center,radius' && given !== 'hexes')
        yield { path: [], message: 'give either center and radius, or hexes' }
    }),
  )

/** Part of the map: a centre and radius, or a list of hexes. */
export type Region = Immutable<z.infer<typeof region>>

const hazardFields = {
  severity: z.optional(z.enum(SEVERITIES)),
  region: described('Defaults to the whole map.', z.optional(region)),
  layers: described('Defaults to all five.', z.optional(list(z.enum(AIR_LAYERS), 5).check(z.minLength(1)))),
}

export const hazard = z.strictObject({ id, kind: id, ...hazardFields })
/** Weather, or another danger in the air. */
export type Hazard = Immutable<z.infer<typeof hazard>>

export const typedHazard = z.pipe(
  z
    .strictObject({
      id: described('Defaults to the kind, numbered if there are several.', z.optional(id)),
      kind: described("A built-in kind, or a house rule's.", z.union([z.enum(HAZARD_KINDS), id])),
      ...hazardFields,
    })
    .check(
      crossCheck(function* ({ kind, severity }, sound) {
        if (sound.has('kind', 'severity') && !severity && sameWord(kind, GRADED_HAZARDS))
          yield { path: ['severity'], message: `is missing: ${kind} is light, moderate or severe` }
      }),
    ),
  z.transform((typed) => ({ ...typed, kind: sameWord(typed.kind, HAZARD_KINDS) ?? typed.kind })),
)

/** Why no rule knows this kind of hazard, if none does. */
export function unknownKind(kind: string, houseKinds: readonly string[]): string | undefined {
  const kinds = [...HAZARD_KINDS, ...houseKinds]
  return kinds.includes(kind) ? undefined : `unknown value ${quote(kind)}; ${suggest(kind, kinds)}`
}
