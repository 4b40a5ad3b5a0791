import type { Modifier, Roll, State } from '@aerobrake/events'
import { type Draw, facesUnder } from './faces.ts'
import { endsChain, type KeyChain } from './key-chain.ts'

/** A roll that the rules call for. */
export interface RollRequest extends Draw {
  readonly crew?: string
  readonly modifiers: readonly Modifier[]
  /** A rule reads the single faces, so their total will not do. */
  readonly eachFace?: boolean
}

export type Rolled = Pick<Roll, 'faces' | 'entered' | 'summed'>

/** Where faces and keys come from: a seed, the table, or a log under audit. */
export interface Dice {
  roll(request: RollRequest, state: State): Rolled
  /** Reveals the key in use, with a new commitment if it is the last of its chain. */
  reveal(state: State): { readonly key: string; readonly commitment?: string }
}

export function seededDice(keys: KeyChain): Dice {
  let current: { revealed: number; entropy: string; faces: ReturnType<typeof facesUnder> } | undefined
  return {
    roll(request, { dice: { revealed, entropy } }) {
      if (current?.revealed !== revealed || current.entropy !== entropy) {
        current = { revealed, entropy, faces: facesUnder(keys.key(revealed), entropy) }
      }
      return { faces: current.faces(request) }
    },
    reveal: ({ dice: { revealed } }) => ({
      key: keys.key(revealed),
      commitment: endsChain(revealed) ? keys.commitment(revealed + 1) : undefined,
    }),
  }
}
