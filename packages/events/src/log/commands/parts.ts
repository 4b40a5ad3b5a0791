import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { LIMITS } from '../../common/limits.ts'
import { complain } from '../../reading/cross-check.ts'
import { arc, count, flag, id, list, text, whole } from '../../vocabulary/fields.ts'

const meta = z.pipe(
  z.unknown(),
  z.transform((value, payload): unknown => {
    try {
      const json = JSON.stringify(value)
      if (json.length <= LIMITS.metaLength && !json.includes('"__proto__":')) return JSON.parse(json)
    } catch {
      // Not JSON: reported below.
    }
    complain(payload, [], `must be JSON of at most ${LIMITS.metaLength} characters, with no __proto__ key`)
    return null
  }),
)

/** A ship, or one of its crew: `kestrel` or `kestrel/vey`. */
const crewRef = z.string().check(z.maxLength(2 * LIMITS.idLength + 1))

const dieEntered = z.union([whole(1, 100), z.literal('auto'), z.strictObject({ total: count })])
export const diceEntered = list(dieEntered, LIMITS.tableDice)

/** A face, `'auto'` for the seeded face, or the total of all the dice of one roll. */
export type DieEntered = Immutable<z.output<typeof dieEntered>>

export const envelope = {
  /** In a table-dice encounter, the faces in the order rolled. `'auto'` takes the seeded face, and `{ total }` stands for a whole roll. */
  dice: z.optional(diceEntered),
  /** Anything that the host wants kept with the command, such as a user or a time. */
  meta: z.optional(meta),
  /** Who sent it: the crew of the seat that it came from, or the autopilot. Only the sender's side sees it. */
  by: z.optional(z.union([z.literal('autopilot'), list(crewRef, LIMITS.seatCrew)])),
  /** Text to mix into the dice before the command rolls any, in the name of its ship's side. */
  entropy: z.optional(text.check(z.minLength(1))),
  /** The host's name for the request that brought it, so that a repeat can be told. No seat sees it. */
  request: z.optional(text),
}

export const command = <Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape, ...envelope })

/** `crew` may be left out where only one member could act. */
export const aboard = { ship: id, crew: z.optional(id) }
/** `computer` spends one of the round's computer bonuses on the check. */
export const checked = { ...aboard, computer: flag }
export const against = { ...checked, target: id }
export const shot = {
  weapon: id,
  target: id,
  /** Where the attacker may choose. Left out, the weaker of them is struck. */
  quadrant: z.optional(arc),
  computer: flag,
}
export const shots = list(z.strictObject(shot), LIMITS.weapons).check(z.minLength(1))
