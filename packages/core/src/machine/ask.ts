import { PHASES, type Phase } from '@aerobrake/events'
import { transition } from 'xstate'
import { STEPS_THAT_RUN, type Step } from '../engine/rule/step.ts'
import { orderOfPlay } from './machine.ts'

/** Where a cue leads, and the rules to run on the way in. */
export interface Transition {
  readonly step: string
  readonly phase: Phase
  readonly waits: boolean
  /** Left out where there are none, or play stays where it was. */
  readonly runs?: { readonly step: Step; readonly names: readonly string[] }
}

export const STEPS = Object.keys(orderOfPlay.states)

/** What the machine does with each cue that a step takes. */
export function askMachine(step: string): [cue: string, Transition][] {
  const from = orderOfPlay.resolveState({ value: step })
  return (orderOfPlay.states[step]?.ownEvents ?? []).map((cue) => {
    const [to, actions] = transition(orderOfPlay, from, { type: cue })
    const [meta] = Object.values(to.getMeta())
    const running = STEPS_THAT_RUN.find((each) => each === to.value && each !== step)
    return [
      cue,
      {
        step: String(to.value),
        phase: PHASES.find((each) => each === meta?.phase) ?? 'ended',
        waits: meta?.waits === true,
        runs: running && { step: running, names: actions.map(({ type }) => type) },
      },
    ]
  })
}
