import { remembered } from '@aerobrake/events'
import { askMachine, STEPS, type Transition } from './ask.ts'
import type { Cue } from './machine.ts'

export type { Transition }

// XState takes some microseconds over a transition, which is longer than most commands.
const known = new Map<string, ReadonlyMap<string, Transition>>()

const exitsOf = (step: string): ReadonlyMap<string, Transition> =>
  known.get(step) ??
  (STEPS.includes(step) ? remembered(known, step, () => new Map(askMachine(step))) : new Map())

/** What the machine does with a cue at a step. Null if the step does not take it. */
export const transitionFrom = (step: string, cue: Cue): Transition | null => exitsOf(step).get(cue) ?? null

/** Every way in which the order of play leaves a step. */
export const exitsFrom = (step: string): Transition[] =>
  [...exitsOf(step).values()].filter((next) => next.step !== step)

export const takes = (step: string, cue: Cue): boolean => exitsOf(step).has(cue)
