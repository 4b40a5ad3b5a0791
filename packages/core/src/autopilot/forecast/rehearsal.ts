import { type GameEvent, remembered, type State, workingCopy } from '@aerobrake/events'
import { execute } from '../../commands/execute.ts'
import { legalCommands } from '../../commands/legal-commands.ts'
import { waitingOn } from '../../crew/waiting.ts'
import { seededDice } from '../../dice/dice.ts'
import { keyChain } from '../../dice/key-chain.ts'
import type { HouseRule } from '../../play/play.ts'
import { seatView } from '../../seats/seat-state.ts'
import { playOut } from '../autopilot.ts'
import type { Station } from '../bridge.ts'

interface Rehearsal {
  readonly seed: string
  readonly rounds: number
  readonly houseRules: readonly HouseRule[]
  /** Sees each command's events. */
  readonly witness: (events: readonly GameEvent[]) => void
}

/**
 * Plays a battle from a starting state, and gives the state that it ends in. The rules, dice and seats are an
 * encounter's, but nobody will read the log, so it keeps none and freezes nothing.
 */
export function rehearse(start: State, { seed, rounds, houseRules, witness }: Rehearsal): State {
  const keys = keyChain(seed)
  const state = workingCopy({ ...start, dice: { ...start.dice, commitment: keys.commitment(0) } })
  const table = { state, houseRules, dice: seededDice(keys) }
  const stationOf = (view: State, side?: string): Station => ({
    state: view,
    legalCommands: (filter) => legalCommands(table, filter, side),
    waitingOn: () => waitingOn(state, side),
  })
  const seats = new Map<string, Station>()

  playOut(
    {
      as: (side) => remembered(seats, side, () => stationOf(seatView(state, side), side)),
      dispatch(command) {
        const result = execute(state, command, table)
        if (result.ok) witness(result.events)
        seats.clear()
        return result
      },
      ...stationOf(state),
    },
    { rounds },
  )
  return state
}
