import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { scenarioSchema } from '../scenario/scenario.ts'
import { diceMode, houseRuleNames, state } from '../state/state.ts'
import { count, digest, flag, text, whole } from '../vocabulary/fields.ts'
import { commandSchema, houseCommand } from './command.ts'
import { gameEvent } from './event.ts'

/** The version of the log format. Format 2 only adds to format 1, so one schema reads both. */
export const LOG_FORMAT = 2

const versions = {
  aerobrake: z.literal('log'),
  format: whole(1, LOG_FORMAT),
  /** The version of the rules that decided it. */
  rules: count,
  houseRules: houseRuleNames,
  dice: z.strictObject({ algorithm: text, mode: diceMode, commitment: digest }),
}

export const scenarioHeader = z.strictObject({ ...versions, scenario: scenarioSchema })
/** A seat's log, or one that carries on from a stored state, begins with a state. */
export const stateHeader = z.strictObject({ ...versions, start: state })

/** The first line of a log. */
export type Header = Immutable<z.infer<typeof scenarioHeader> | z.infer<typeof stateHeader>>

/** In a seat's log, stands for a command that the side may not see. */
const unseen = z.strictObject({ type: z.literal('unseen'), intervention: flag, entropy: z.optional(text) })

export const entry = z.strictObject({
  /** Counted from 1. */
  n: count,
  command: z.discriminatedUnion('type', [...commandSchema.def.options, unseen]),
  events: z.array(gameEvent),
})

export const houseEntry = z.extend(entry, { command: houseCommand })

/** One command and all that came of it. */
export interface Entry extends Immutable<Omit<z.infer<typeof entry>, 'command'>> {
  readonly command: Immutable<z.infer<typeof entry | typeof houseEntry>['command']>
}

/** The whole record of an encounter. */
export interface Log {
  readonly header: Header
  readonly entries: readonly Entry[]
}
