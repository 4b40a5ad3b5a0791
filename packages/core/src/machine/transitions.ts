import { PHASES, type Phase, remembered } from '@aerobrake/events'
import { transition } from 'xstate'
import { STEPS_THAT_RUN, type Step } from '../engine/rule/step.ts'
import { type Cue, orderOfPlay } from './machine.ts'

/** Where a cue leads, and the rules to run on the way in. */
export interface Transition {
  readonly step: string
  readonly phase: Phase
  readonly waits: boolean
  /** Left out where there are none, or play stays where it was. */
  readonly runs?: { readonly step: Step; readonly names: readonly string[] }
}

// XState takes some microseconds over a transition, which is longer than most commands.
const known = new Map<string, Map<string, Transition | null>>(
  Object.keys(orderOfPlay.states).map((step) => [step, new Map()]),
)

/** What the machine does with a cue at a step. Null if the step does not take it. */
export const transitionFrom: (step: string, cue: Cue) => Transition | null = lookUp

/** Every way in which the order of play leaves a step. */
export const exitsFrom = (step: string): Transition[] =>
  (orderOfPlay.states[step]?.ownEvents ?? [])
    .flatMap((cue) => lookUp(step, cue) ?? [])
    .filter((next) => next.step !== step)

function lookUp(step: string, cue: string): Transition | null {
  const exits = known.get(step)
  return exits ? remembered(exits, cue, () => ask(step, cue)) : null
}

function ask(step: string, cue: string): Transition | null {
  const from = orderOfPlay.resolveState({ value: step })
  if (!from.can({ type: cue })) return null
  const [to, actions] = transition(orderOfPlay, from, { type: cue })
  const [meta] = Object.values(to.getMeta())
  const phase = PHASES.find((each) => each === meta?.phase) ?? 'ended'
  const running = STEPS_THAT_RUN.find((each) => each === to.value && each !== step)
  return {
    step: String(to.value),
    phase,
    waits: meta?.waits === true,
    runs: running && { step: running, names: actions.map(({ type }) => type) },
  }
}

export const takes = (step: string, cue: Cue): boolean => transitionFrom(step, cue) !== null
