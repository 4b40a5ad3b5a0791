import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { LIMITS } from '../common/limits.ts'
import { crossCheck } from '../reading/cross-check.ts'
import { described, id, list, ruleId, statedHex, whole } from '../vocabulary/fields.ts'
import { AIR_LAYERS, SEVERITIES } from '../vocabulary/vocabulary.ts'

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

export const typedHazard = z.strictObject({
  id: described('Defaults to the kind, numbered if there are several.', z.optional(id)),
  kind: ruleId,
  ...hazardFields,
})
