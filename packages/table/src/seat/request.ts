import { diceEntered, id, LIMITS, list, type Reading, readExactly, text } from '@aerobrake/events'
import * as z from 'zod/mini'

const request = <Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape })

const tableRequest = z.discriminatedUnion('type', [
  /** Hands a ship or one `ship/crew` to the autopilot, or takes it back. A player may do so for their own. */
  request('autopilot', { crew: text, on: z.boolean() }),
  request('auto-advance', { on: z.boolean() }),
  /** Answers the roll that is `asked`. */
  request('dice', { id: text, dice: diceEntered }),
  /** The GM takes back every declared command. */
  request('withdraw', {}),

  /** On a server: these become all the characters that the player holds. */
  request('take', { crew: list(text, LIMITS.seatCrew) }),
  /** On a server: the GM takes a character from its player. */
  request('free', { crew: text }),
  /** On a server: the GM replaces a side's links. Those who hold characters keep them. */
  request('revoke', { side: id }),
])

/** Something to ask of a table that is not a command. */
export type TableRequest = z.infer<typeof tableRequest>

export const readRequest = (input: unknown): Reading<TableRequest> => readExactly(tableRequest, input)
