import type { CommandOf, State } from '@aerobrake/events'
import { stirEntropy } from '../dice/hash.ts'
import { proceed } from '../machine/proceed.ts'
import { holdStill } from '../movement/fly.ts'
import { mustMove, yetToMove } from '../movement/helm.ts'
import type { Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { shipOf } from '../ships/fleet.ts'

/** Reveals the key in use, which makes its rolls provable, and moves to the next. */
export function turnKey(play: Play): void {
  play.emit({ type: 'key-revealed', rule: 'dice', ...play.dice.reveal(play.state) })
}

export function whyNotAdvance(state: State): Refusal | undefined {
  const late = state.turn === null ? undefined : yetToMove(state).find(mustMove)
  return late && refusal('still-to-move', `${late.name} still has to move.`)
}

export function advance(play: Play): Refusal | undefined {
  const { state } = play
  const refused = whyNotAdvance(state)
  if (refused) return refused
  while (state.turn !== null) {
    const stuck = holdStill(play, shipOf(state, state.turn))
    if (stuck) return stuck
    proceed(play, 'moved')
  }
  proceed(play, 'advance')
  turnKey(play)
  return undefined
}

export function end(play: Play): undefined {
  play.emit({ type: 'combat-ended', rule: 'end', outcome: { result: 'called' } })
  proceed(play, 'end')
  turnKey(play)
}

/** Mixes a player's text into every later roll, so that whoever chose the seed could not have chosen them. */
export function addEntropy(play: Play, { text, side }: CommandOf<'add-entropy'>): undefined {
  play.emit({
    type: 'entropy-added',
    rule: 'dice',
    side,
    entropy: stirEntropy(play.state.dice.entropy, text),
  })
}
