import { autopilot } from '@aerobrake/autopilot'
import { parseCommand, type Seat } from '@aerobrake/core'
import { AerobrakeError, quote, readExactly } from '@aerobrake/events'
import { receiptOf } from '@aerobrake/replay'
import * as z from 'zod/mini'
import { failureOf } from '../errors/failure.ts'
import { printJson } from '../terminal/output.ts'
import { entriesSince } from './entries-since.ts'
import type { Game } from './game.ts'
import { linesOf } from './lines.ts'
import { flyAutopilot } from './pipe-autopilot.ts'

const LINE_LENGTH = 1_000_000

const name = z.optional(z.string())

/** What may stand beside the fields of a command or a query. */
const envelope = z.looseObject({
  id: z.optional(z.union([z.string(), z.number()])),
  as: name,
  expectedPosition: z.optional(z.int()),
})

const query = z.discriminatedUnion('query', [
  z.strictObject({ query: z.enum(['state', 'waiting-on', 'receipt']) }),
  z.strictObject({ query: z.literal('legal-commands'), ship: name, crew: name, type: name }),
  z.strictObject({ query: z.literal('autopilot'), ship: name }),
  z.strictObject({ query: z.literal('entries'), after: z.prefault(z.int(), 0) }),
])

/** Answers each line of standard input with one line of JSON. */
export async function playOnPipe(game: Game): Promise<void> {
  flyAutopilot(game)
  for await (const line of linesOf(process.stdin, LINE_LENGTH)) {
    if (!line.trim()) continue
    let id: unknown
    let answer: object
    try {
      const request = read(envelope, parseLine(line))
      id = request.id
      answer = answerTo(game, request)
    } catch (error) {
      // After anything but bad input, the game in memory may be ahead of the one on disk.
      if (!(error instanceof AerobrakeError)) throw error
      answer = { ok: false, error: { code: 'bad-request', message: failureOf(error).message } }
    }
    printJson({ id, position: game.encounter.state.entries, ...answer })
  }
}

function parseLine(line: string): unknown {
  if (line.length > LINE_LENGTH)
    throw new AerobrakeError('bad-argument', `a line may hold at most ${LINE_LENGTH} characters`)
  try {
    return JSON.parse(line.trim())
  } catch {
    throw new AerobrakeError('bad-argument', 'the line is not JSON')
  }
}

function read<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.output<Schema> {
  const reading = readExactly(schema, input)
  if (!reading.ok) throw new AerobrakeError('bad-argument', reading.problems)
  return reading.value
}

function answerTo(game: Game, request: z.output<typeof envelope>): object {
  const { id, as: side, expectedPosition, ...body } = request
  const seat = side === undefined ? game.encounter : game.encounter.as(side)
  if ('query' in body) return { ok: true, ...lookUp(game, seat, read(query, body)) }

  const command = parseCommand(body)
  if ('code' in command) return { ok: false, error: command }
  const before = seat.state
  const result = seat.dispatch(command, { expectedPosition })
  if (!result.ok) return result
  flyAutopilot(game)
  const { entries, lines } = entriesSince(before, seat)
  return {
    ok: true,
    events: result.events,
    autopilot: game.flown.length > 0 ? entries.slice(1) : undefined,
    narration: lines.map(({ text }) => text),
  }
}

function lookUp({ encounter }: Game, seat: Seat, asked: z.output<typeof query>): object {
  switch (asked.query) {
    case 'state':
      return { state: seat.state }
    case 'waiting-on':
      return { waitingOn: seat.waitingOn() }
    case 'receipt':
      return { receipt: receiptOf(seat.log) }
    case 'entries':
      return { entries: seat.log.entries.filter(({ n }) => n > asked.after) }
    case 'legal-commands': {
      const legal = seat.legalCommands({ ship: asked.ship, crew: asked.crew })
      return { legalCommands: legal.filter(({ command }) => (asked.type ?? command.type) === command.type) }
    }
    case 'autopilot': {
      const { ship } = asked
      if (ship !== undefined && !Object.hasOwn(seat.state.ships, ship))
        throw new AerobrakeError('bad-argument', `ship: ${quote(ship)} is not a ship that you command`)
      return { command: autopilot(encounter, { ship, side: seat.state.seat }) ?? null }
    }
  }
}
