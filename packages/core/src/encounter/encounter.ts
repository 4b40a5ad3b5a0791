import {
  checkOptions,
  diceMode,
  frozenCopy,
  type Header,
  initialState,
  LOG_FORMAT,
  type Log,
  remembered,
  type ScenarioInput,
  type State,
} from '@aerobrake/events'
import * as z from 'zod/mini'
import { RULES_VERSION } from '../book/book.ts'
import { namesToLog, rulesFor } from '../book/in-force.ts'
import { legalCommands } from '../commands/legal-commands.ts'
import { waitingOn } from '../commands/waiting.ts'
import { seededDice } from '../engine/dice/dice.ts'
import { DICE_ALGORITHM } from '../engine/dice/faces.ts'
import { keyChain, randomSeed } from '../engine/dice/key-chain.ts'
import { isRefusal } from '../engine/refusal.ts'
import type { HouseRule } from '../engine/rule/rule.ts'
import { knownSide } from '../engine/ships/fleet.ts'
import { parseScenario } from '../scenario/parse-scenario.ts'
import { admit, keysFor } from './admit.ts'
import type { Encounter, Seat } from './api.ts'
import { Journal } from './journal.ts'
import { openSeat } from './seat.ts'

/** How to start an encounter. */
export interface EncounterOptions {
  /** Defaults to 256 random bits. A seed that can be guessed hides nothing. */
  readonly seed?: string
  /** With `'table'`, the host supplies each command's faces. */
  readonly dice?: 'seeded' | 'table'
  readonly houseRules?: readonly HouseRule[]
}

/** A misspelt option would silently give a random seed. */
const encounterOptions = z.strictObject({
  seed: z.optional(z.string()),
  dice: z.optional(diceMode),
  houseRules: z.optional(z.unknown()),
})

/** Starts an encounter, and rolls nothing. Throws an {@link AerobrakeError} on a bad scenario. */
export function createEncounter(input: ScenarioInput, options: EncounterOptions = {}): Encounter {
  checkOptions(encounterOptions, options)
  const { seed = randomSeed(), dice: mode = 'seeded', houseRules } = options
  const named = namesToLog(houseRules)
  const scenario = parseScenario(input, { houseRules })
  const header: Header = Object.freeze({
    ...versionsOf(RULES_VERSION, named, { mode, commitment: keyChain(seed).commitment(0) }),
    scenario,
  })
  return openEncounter({ header, entries: [] }, initialState(header), { seed, houseRules })
}

/** The part of a header that says how its log was decided. */
export const versionsOf = (
  rules: number,
  houseRules: State['houseRules'],
  { mode, commitment }: Pick<State['dice'], 'mode' | 'commitment'>,
) =>
  frozenCopy({
    aerobrake: 'log',
    format: LOG_FORMAT,
    rules,
    houseRules,
    dice: { algorithm: DICE_ALGORITHM, mode, commitment },
  } as const)

/** Carries on a frozen log from `state`, the frozen state that it ends in. */
export function openEncounter(
  log: Log,
  state: State,
  options: { seed: string; houseRules?: readonly HouseRule[] },
): Encounter {
  const { seed } = options
  const dice = seededDice(keysFor(state, seed))
  const rules = rulesFor(state, options.houseRules)
  const journal = new Journal(log, state, { dice, rules })
  const seats = new Map<string, Seat>()

  const encounter: Encounter = {
    seed,
    houseRules: rules.houseRules,
    get state() {
      return journal.published
    },
    get log() {
      return journal.log
    },
    dispatch(input, conditions) {
      const command = admit(journal.state, input, conditions)
      if (isRefusal(command)) return { ok: false, error: command }
      const result = journal.write(command)
      if (result.ok) journal.notify()
      return result
    },
    legalCommands: (filter) => legalCommands(journal, filter ?? {}),
    waitingOn: () => waitingOn(journal),
    subscribe: journal.subscribe,
    as: (side) => remembered(seats, side, () => openSeat(journal, knownSide(journal.state, side))),
  }
  // Printing or serialising an encounter must not spill its seed.
  return Object.defineProperty(encounter, 'seed', { enumerable: false, writable: false })
}
