import {
  exitsFrom,
  hasHelm,
  type Play,
  type Rulebook,
  type Transition,
  tasksAt,
  transitionFrom,
} from '@aerobrake/core'
import type { Phase, State } from '@aerobrake/events'

/** Something that the rules do, and that may concern the side. */
export interface Job {
  /** Given when it concerns only this ship. */
  readonly ship?: string
  run(play: Play): unknown
}

/** The work of one step, for some ships. */
function jobsAt(rules: Rulebook, next: Transition | null, ships: readonly string[]): Job[] {
  return (next?.runs ? tasksAt(rules, next.runs) : []).flatMap(({ run, affect }): Job[] =>
    affect
      ? ships.map((id) => ({
          ship: id,
          run: (play) => play.state.ships[id] && affect(play, play.state.ships[id]),
        }))
      : [{ run }],
  )
}

/** The step at which the ships take turns to move. What follows it depends on whose turn it is. */
const TURNS = 'next-ship'

/** The work of the steps that a transition leads through, for as long as they are in a phase. */
export function jobsAfter(
  rules: Rulebook,
  next: Transition | null,
  phase: Phase,
  ships: readonly string[],
): Job[] {
  if (!next?.runs || next.step === TURNS || next.phase !== phase) return []
  return [...jobsAt(rules, next, ships), ...jobsAfter(rules, transitionFrom(next.step, 'next'), phase, ships)]
}

/** Each step that a log may record next, with the transition into it. */
export function waysOn({ step, phase }: Pick<State, 'step' | 'phase'>): Map<string, Transition> {
  const ways = new Map<string, Transition>()
  const passed = new Set([step])
  for (const from of passed) {
    for (const next of exitsFrom(from)) {
      if (!next.waits && next.phase === phase) passed.add(next.step)
      else ways.set(next.step, next)
    }
  }
  return ways
}

/** What the rules do as a ship's turn begins: they move it, if nobody aboard can. */
export const jobsOnTurn = (rules: Rulebook, { ships }: State, id: string): Job[] =>
  ships[id] && !hasHelm(rules, ships[id]) ? jobsAt(rules, transitionFrom(TURNS, 'nobody-can-fly'), [id]) : []

export const jobsAfterMove = (rules: Rulebook, id: string): Job[] =>
  jobsAt(rules, transitionFrom('piloting', 'moved'), [id])
