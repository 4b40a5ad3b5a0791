import type { Modifier } from '@aerobrake/events'

/** Why a command was refused. */
export type RefusalCode =
  | 'bad-command'
  | 'bad-dice'
  | 'stale'
  | 'forbidden'
  | 'wrong-phase'
  | 'not-your-turn'
  | 'still-to-move'
  | 'unknown-ship'
  | 'unknown-crew'
  | 'unknown-weapon'
  | 'unknown-hazard'
  | 'ambiguous-crew'
  | 'cannot-act'
  | 'already-used'
  | 'illegal-path'
  | 'illegal-layer'
  | 'illegal-target'
  | 'illegal-choice'
  | 'too-long'

/** The dice that a table-dice command still lacks. */
export interface NeededRoll {
  readonly rule: string
  readonly ship?: string
  readonly crew?: string
  readonly count: number
  readonly sides: number
  readonly modifiers: readonly Modifier[]
  /** It has several dice, and takes their faces but not their total. */
  readonly eachFace?: true
}

/** A refused command's code, and a sentence to show. */
export type Refusal =
  | { readonly code: RefusalCode; readonly message: string; readonly roll?: undefined }
  | { readonly code: 'roll-needed'; readonly message: string; readonly roll: NeededRoll }

export const refusal = (code: RefusalCode, message: string): Refusal => ({ code, message })

export const isRefusal = (value: object): value is Refusal => 'code' in value

/** Abandons a command from deep inside a rule. Only dice do this: other refusals are returned before any event. */
export class Interruption {
  readonly refusal: Refusal

  constructor(refusal: Refusal) {
    this.refusal = refusal
  }
}
