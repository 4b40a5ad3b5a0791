import { isRefusal, parseCommand } from '@aerobrake/core'
import { count, diceEntered, id, type Reading, readExactly, text } from '@aerobrake/events'
import * as z from 'zod/mini'

/** The faces that somebody entered for one roll. */
const answer = z.strictObject({ roll: text, dice: diceEntered })

const command = z.pipe(
  z.unknown(),
  z.transform((value, payload) => {
    const parsed = parseCommand(value)
    if (!isRefusal(parsed)) return parsed
    payload.issues.push({ code: 'custom', message: parsed.message, input: value })
    return z.NEVER
  }),
)

/** A command that waits for real dice, or for those before it to get theirs. */
const declaration = z.strictObject({
  command,
  /** The sender's. Left out for the host and the autopilot. */
  side: z.optional(id),
  /** The number of the last entry when it was declared. */
  after: count,
  answers: z.array(answer),
})

const notes = z.strictObject({
  autopilot: z.strictObject({
    /** Ships that join one of these are flown too. */
    sides: z.array(id),
    /** Exceptions, by ship or by `ship/crew`. */
    crew: z.record(text, z.boolean()),
  }),
  autoAdvance: z.boolean(),
  declared: z.array(declaration),
  /** Each waits for the opening of its round. */
  roleChanges: z.array(z.strictObject({ command, round: count })),
  /** Those who have turned down a minor action under one key of the dice, and so in one phase. */
  declined: z.strictObject({ key: count, crew: z.array(text) }),
})

/** All that a table knows besides its log. It is plain JSON. */
export type Notes = z.output<typeof notes>
export type Declaration = z.output<typeof declaration>

export const newNotes = (autopilot: readonly string[] = [], autoAdvance = true): Notes => ({
  autopilot: { sides: [...autopilot], crew: {} },
  autoAdvance,
  declared: [],
  roleChanges: [],
  declined: { key: 0, crew: [] },
})

export const readNotes = (input: unknown): Reading<Notes> => readExactly(notes, input)
