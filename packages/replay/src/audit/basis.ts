import {
  DICE_ALGORITHM,
  type HouseRule,
  type KeyChain,
  keyChain,
  matchHouseRules,
  RULES_VERSION,
} from '@aerobrake/core'
import { initialState, type Log, quote, requireLog, type State, sameJson } from '@aerobrake/events'
import { listed } from '../narration/words.ts'
import type { Finding } from './finding.ts'

/** What helps to prove a log. Neither is needed for most. */
export interface ProofOptions {
  /** Also proves the dice whose key is still in use. */
  readonly seed?: string
  /** The ones that the log's header names. */
  readonly houseRules?: readonly HouseRule[]
}

/** What a log's header, and what we were given, let us check. */
export interface Basis {
  readonly start: State
  /** The keys of the seed, if the right one was given. */
  readonly seeded: KeyChain | undefined
  readonly knowsDice: boolean
  readonly knowsRules: boolean
  /** Given when the commands can be run again. */
  readonly houseRules: readonly HouseRule[] | undefined
  readonly findings: readonly Finding[]
}

export function basisOf(log: Log, { seed, houseRules: given }: ProofOptions): Basis {
  requireLog(log)
  const { header } = log
  const start = initialState(header)
  const { mode, commitment, revealed } = start.dice
  const knowsDice = header.dice.algorithm === DICE_ALGORITHM
  const knowsRules = header.rules === RULES_VERSION
  const keys = seed !== undefined && knowsDice ? keyChain(seed) : undefined
  const seeded = keys?.commitment(revealed) === commitment ? keys : undefined
  const { houseRules, missing } = matchHouseRules(header.houseRules, given)
  const isHosts = start.seat === undefined

  const findings: Finding[] = []
  const find = (kind: Finding['kind'], message: string) => findings.push({ kind, message })
  if (
    header.dice.mode !== mode ||
    header.dice.commitment !== commitment ||
    !sameJson(header.houseRules, start.houseRules)
  )
    find(
      'bad-header',
      'The header disagrees with the state that it starts from, on the dice or the house rules.',
    )
  if (keys && !seeded)
    find('wrong-seed', "The seed does not fit the log's commitment: one of them is not this encounter's.")
  if (!knowsDice)
    find(
      'other-rules',
      `The dice are ${quote(header.dice.algorithm)}, and this version knows only "${DICE_ALGORITHM}", so none can be proven.`,
    )
  if (!knowsRules)
    find(
      'other-rules',
      `The log was begun under rules version ${header.rules}, and this is version ${RULES_VERSION}, so its outcomes cannot be re-derived.`,
    )
  if (missing.length && isHosts)
    find(
      'missing-house-rule',
      `The log's outcomes cannot be re-derived without its house rules: ${listed(missing)}.`,
    )

  const canRun = isHosts && knowsDice && knowsRules && missing.length === 0
  return { start, seeded, knowsDice, knowsRules, houseRules: canRun ? houseRules : undefined, findings }
}
