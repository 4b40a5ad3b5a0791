import { type Command, type State, type WorkingState, workingCopy } from '@aerobrake/events'
import type { Game } from 'boardgame.io'
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js'
import { CreateGameReducer, InitializeGame } from 'boardgame.io/dist/cjs/internal.js'
import type { Host } from '../workload.ts'
import { runRules } from './their-dice.ts'

/**
 * Our rules as one boardgame.io move, on its bare reducer, with undo off and no log of rolls.
 * Its docs have a move write to the immer draft `G`. With `copy`, the move goes around the draft and returns a new `G`.
 */
export function onBoardgame(start: State, seed: number, style: 'draft' | 'copy'): Host {
  const game: Game<WorkingState> = {
    seed,
    disableUndo: true,
    setup: () => workingCopy(start),
    moves: {
      command({ G, random }, command: Command) {
        const target = style === 'draft' ? G : workingCopy(match.G)
        if (!runRules(target, command, (sides, count) => random.Die(sides, count))) return INVALID_MOVE
        return style === 'draft' ? undefined : target
      },
    },
  }
  const reducer = CreateGameReducer({ game })
  let match = InitializeGame({ game, numPlayers: 1 })
  return {
    get state() {
      return match.G
    },
    dispatch(command) {
      match = reducer(match, {
        type: 'MAKE_MOVE',
        payload: { type: 'command', args: [command], playerID: '0' },
      })
    },
  }
}
