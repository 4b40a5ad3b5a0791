import type { Phase } from '@aerobrake/events'
import { createMachine } from 'xstate'
import type { RulesAt } from '../book/book.ts'
import type { Timing } from '../engine/rule/action.ts'
import type { Finding, HazardStep, Step } from '../engine/rule/step.ts'

/** Stands for all of an encounter's house rules, in its order. */
export const HOUSE_RULES = 'house-rules'

/** Stands for each rule that has work at a step and is not yet named there, in the book's order. */
export const LATER = 'later'

/** What moves the machine on: a kind of command, the timing of a role's action, or a step's own finding. */
export type Cue =
  'advance' | 'end' | 'rewind' | 'change-role' | 'next' | 'moved' | 'reconsider' | Timing | Finding

type Exits = Partial<Record<Cue, string | typeof STAY>>

/** The step takes the command, and goes on waiting. */
const STAY = { actions: 'take-command' } as const

type Due<At extends Step> = RulesAt<At> | (At extends HazardStep ? typeof HOUSE_RULES : never)
type NoneLeftOut<Missing> = [Missing] extends [never] ? unknown : { missing: Missing }

/** A step that runs its rules and moves on by itself. It must name each rule that has something to do there, and no other. */
const running = <At extends Step, const Named extends Due<At>>(
  step: At,
  phase: Phase,
  entry: (Named | typeof LATER)[] | NoneLeftOut<Named>[],
  on: Exits,
) => ({ [step]: { meta: { phase }, entry: entry.map(String), on } })

/** A step that waits for commands. */
const waiting = (step: string, phase: Phase, on: Exits, entry: string[] = []) => ({
  [step]: {
    meta: { phase, waits: true },
    entry,
    on: { 'any-time': STAY, rewind: STAY, end: 'combat-end', ...on },
  },
})

/** The order of play. It has no context and no guards, so each transition is worked out once. */
export const orderOfPlay = createMachine({
  id: 'encounter',
  initial: 'opening',
  states: {
    ...waiting('opening', 'engineering', { 'change-role': STAY, 'in-engineering': STAY, advance: 'setup' }),
    ...running('setup', 'engineering', ['planet', 'starting-position', LATER], { next: 'helm-start' }),
    ...waiting(
      'engineering',
      'engineering',
      {
        'change-role': STAY,
        'in-engineering': STAY,
        advance: 'helm-start',
      },
      [LATER],
    ),

    ...running(
      'helm-start',
      'helm',
      ['durations', 'tractor-beam', 'windstorm', LATER, HOUSE_RULES, 'helm-order'],
      {
        next: 'next-ship',
      },
    ),
    ...running('next-ship', 'helm', ['helm-order', LATER], {
      'pilot-decides': 'piloting',
      'nobody-can-fly': 'coasting',
      'all-moved': 'all-moved',
    }),
    ...waiting('piloting', 'helm', {
      'on-turn': STAY,
      'in-helm': STAY,
      moved: 'move-end',
      reconsider: 'next-ship',
    }),
    ...running('coasting', 'helm', ['coast'], { next: 'move-end' }),
    ...running('move-end', 'helm', ['windstorm', 'friction', 'damaging', 'rings', LATER, HOUSE_RULES], {
      next: 'next-ship',
    }),
    ...waiting('all-moved', 'helm', { 'in-helm': STAY, advance: 'helm-end' }),
    ...running(
      'helm-end',
      'helm',
      ['durations', 'electric-storm', 'ice-storm', 'gas-giant', 'sensor-sweep', LATER, HOUSE_RULES],
      { next: 'gunnery-start' },
    ),

    ...running('gunnery-start', 'gunnery', ['tracking', LATER], { next: 'gunnery' }),
    ...waiting('gunnery', 'gunnery', { 'in-gunnery': STAY, advance: 'gunnery-end', end: 'ceasefire' }),
    ...running('gunnery-end', 'gunnery', ['automated', 'attacks', LATER], { next: 'round-end' }),
    ...running('ceasefire', 'gunnery', ['attacks', LATER], { next: 'combat-end' }),
    ...running(
      'round-end',
      'gunnery',
      ['caustic', 'radiation', 'hull-breaches', LATER, HOUSE_RULES, 'durations', 'combat-end'],
      { next: 'engineering', 'combat-over': 'combat-end' },
    ),

    ...running('combat-end', 'ended', ['falling', 'toxic', LATER, HOUSE_RULES, 'durations', 'experience'], {
      next: 'ended',
    }),
    ended: { meta: { phase: 'ended', waits: true }, on: { rewind: STAY } },
  },
})
