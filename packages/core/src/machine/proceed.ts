import { remembered } from '@aerobrake/events'
import { type Task, tasksOf } from '../engine/play/run-step.ts'
import { ENGINE, type Play } from '../engine/rule/play.ts'
import type { Rule } from '../engine/rule/rule.ts'
import type { Rulebook } from '../engine/rule/rulebook.ts'
import { HOUSE_RULES, type Step } from '../engine/rule/step.ts'
import type { Cue } from './machine.ts'
import { type Transition, transitionFrom } from './transitions.ts'

/** Gives the machine a cue, and runs each step that it passes through until it waits again. */
export function proceed(play: Play, first: Cue): void {
  const { state } = play
  for (let at = state.step, cue = first; ; ) {
    const next = transitionFrom(at, cue)
    if (!next) throw new Error(`The step ${at} does not take ${cue}.`)
    const { step, phase, waits, runs } = next

    // The log records each new phase and each place where play waits. The steps between leave only their own events.
    if (phase !== state.phase || (waits && step !== state.step)) {
      const round = state.round + (phase === 'engineering' && state.phase !== phase ? 1 : 0)
      play.emit({ type: 'step-began', rule: ENGINE.orderOfPlay, step, phase, round })
    }

    at = step
    cue = 'next'
    if (runs) for (const task of tasksAt(play.rules, runs)) cue = task.run(play) ?? cue
    if (waits) return
  }
}

const schedules = new WeakMap<Rulebook, Map<Step, Task[]>>()

export function tasksAt(rules: Rulebook, { step, names }: NonNullable<Transition['runs']>): Task[] {
  const schedule = remembered(schedules, rules, () => new Map<Step, Task[]>())
  return remembered(schedule, step, () =>
    names.flatMap((name) => rulesCalled(rules, name)).flatMap((rule) => tasksOf(rule, step)),
  )
}

function rulesCalled(rules: Rulebook, name: string): readonly Rule[] {
  if (name === HOUSE_RULES) return rules.house
  const rule = rules.named.get(name)
  if (!rule) throw new Error(`The order of play names ${name}, which is no rule.`)
  return [rule]
}
