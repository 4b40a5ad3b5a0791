import type { Play } from '../play/play.ts'
import type { Cue } from './machine.ts'
import { SCHEDULE } from './schedule.ts'
import { transitionFrom } from './transitions.ts'

/** Gives the machine a cue, and runs each step that it passes through until it waits again. */
export function proceed(play: Play, first: Cue): void {
  const { state } = play
  for (let at = state.step, cue = first; ; ) {
    const next = transitionFrom(at, cue)
    if (!next) throw new Error(`The step ${at} does not take ${cue}.`)
    const { step, phase, waits, rules } = next

    // The log records each new phase and each place where play waits. The steps between leave only their own events.
    if (phase !== state.phase || (waits && step !== state.step)) {
      const round = state.round + (phase === 'engineering' && state.phase !== phase ? 1 : 0)
      play.emit({ type: 'step-began', rule: 'order-of-play', step, phase, round })
    }
    if (waits) return

    at = step
    cue = 'next'
    for (const rule of rules) cue = SCHEDULE.get(rule)?.(play, step) ?? cue
  }
}
