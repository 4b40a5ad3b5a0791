import { type Cue, hasHelm, type Play, type Rulebook, tasksAt, transitionFrom } from '@aerobrake/core'
import type { Phase, State } from '@aerobrake/events'

/** Something that the rules do, and that may concern the side. */
export interface Job {
  /** Given when it concerns only this ship. */
  readonly ship?: string
  run(play: Play): unknown
}

/** The work of one step, for some ships. */
function jobsAt(rules: Rulebook, from: string, cue: Cue, ships: readonly string[]): Job[] {
  const runs = transitionFrom(from, cue)?.runs
  return (runs ? tasksAt(rules, runs) : []).flatMap(({ run, affect }): Job[] =>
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

/** The work of the steps that a cue leads through, for as long as they are in a phase. */
export function jobsAfter(
  rules: Rulebook,
  from: string,
  cue: Cue,
  phase: Phase,
  ships: readonly string[],
): Job[] {
  const next = transitionFrom(from, cue)
  if (!next?.runs || next.step === TURNS || next.phase !== phase) return []
  return [...jobsAt(rules, from, cue, ships), ...jobsAfter(rules, next.step, 'next', phase, ships)]
}

/** The cues on which the order of play leaves a step. */
const CUES: readonly Cue[] = [
  'advance',
  'end',
  'next',
  'moved',
  'reconsider',
  'combat-over',
  'pilot-decides',
  'nobody-can-fly',
  'all-moved',
]

/** Each step that a log may record next, with the step and the cue that lead straight to it. */
export function waysOn({
  step,
  phase,
}: Pick<State, 'step' | 'phase'>): Map<string, { from: string; cue: Cue }> {
  const ways = new Map<string, { from: string; cue: Cue }>()
  const passed = new Set([step])
  for (const from of passed) {
    for (const cue of CUES) {
      const next = transitionFrom(from, cue)
      if (next?.runs && next.phase === phase) passed.add(next.step)
      else if (next) ways.set(next.step, { from, cue })
    }
  }
  return ways
}

/** What the rules do as a ship's turn begins: they move it, if nobody aboard can. */
export const jobsOnTurn = (rules: Rulebook, { ships }: State, id: string): Job[] =>
  ships[id] && !hasHelm(rules, ships[id]) ? jobsAt(rules, TURNS, 'nobody-can-fly', [id]) : []

export const jobsAfterMove = (rules: Rulebook, id: string): Job[] => jobsAt(rules, 'piloting', 'moved', [id])
