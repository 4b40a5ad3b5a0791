import type { Phase } from '@aerobrake/events'
import { createMachine } from 'xstate'

/** The rules that a step can run. `schedule.ts` binds each name to its code. */
export type StepRule =
  | 'form-planet'
  | 'starting-positions'
  | 'engineering-effects-end'
  | 'tractor-beams'
  | 'windstorm'
  | 'helm-order'
  | 'call-next-ship'
  | 'coast'
  | 'wind-drift'
  | 'friction'
  | 'damaging-air'
  | 'rings'
  | 'helm-effects-end'
  | 'lightning'
  | 'ice'
  | 'gas-giant-air'
  | 'sensor-sweeps'
  | 'projectiles'
  | 'hits-land'
  | 'caustic-air'
  | 'radiation'
  | 'crew-exposure'
  | 'round-effects-end'
  | 'is-combat-over'
  | 'ships-fall'
  | 'toxic-air'
  | 'all-effects-end'
  | 'experience'
  | 'house-rules'

/** What moves the machine on: a kind of command, or a step's own finding. */
export type Cue =
  | 'advance'
  | 'end'
  | 'rewind'
  | 'any-time'
  | 'change-role'
  | 'captain'
  | 'engineer'
  | 'pilot'
  | 'science-officer'
  | 'gunner'
  | 'next'
  | 'moved'
  | 'reconsider'
  | 'pilot-decides'
  | 'nobody-can-fly'
  | 'all-moved'
  | 'combat-over'

type Exits = Partial<Record<Cue, string | typeof STAY>>

/** The step takes the command, and goes on waiting. */
const STAY = { actions: 'take-command' } as const

/** A step that runs its rules and moves on by itself. */
const running = (phase: Phase, entry: StepRule[], on: Exits) => ({ meta: { phase }, entry, on })

/** A step that waits for commands. */
const waiting = (phase: Phase, on: Exits) => ({
  meta: { phase },
  tags: ['waiting'],
  on: { captain: STAY, 'any-time': STAY, rewind: STAY, end: 'combat-end', ...on },
})

/** The order of play. It has no context and no guards, so each transition is worked out once. */
export const orderOfPlay = createMachine({
  id: 'encounter',
  initial: 'opening',
  states: {
    opening: waiting('engineering', { 'change-role': STAY, engineer: STAY, advance: 'setup' }),
    setup: running('engineering', ['form-planet', 'starting-positions'], { next: 'helm-start' }),
    engineering: waiting('engineering', { 'change-role': STAY, engineer: STAY, advance: 'helm-start' }),

    'helm-start': running(
      'helm',
      ['engineering-effects-end', 'tractor-beams', 'windstorm', 'house-rules', 'helm-order'],
      { next: 'next-ship' },
    ),
    'next-ship': running('helm', ['call-next-ship'], {
      'pilot-decides': 'piloting',
      'nobody-can-fly': 'coasting',
      'all-moved': 'all-moved',
    }),
    piloting: waiting('helm', {
      pilot: STAY,
      'science-officer': STAY,
      moved: 'move-end',
      reconsider: 'next-ship',
    }),
    coasting: running('helm', ['coast'], { next: 'move-end' }),
    'move-end': running('helm', ['wind-drift', 'friction', 'damaging-air', 'rings', 'house-rules'], {
      next: 'next-ship',
    }),
    'all-moved': waiting('helm', { 'science-officer': STAY, advance: 'helm-end' }),
    'helm-end': running(
      'helm',
      ['helm-effects-end', 'lightning', 'ice', 'gas-giant-air', 'sensor-sweeps', 'house-rules'],
      { next: 'gunnery-start' },
    ),

    'gunnery-start': running('gunnery', ['projectiles'], { next: 'gunnery' }),
    gunnery: waiting('gunnery', { gunner: STAY, advance: 'gunnery-end', end: 'ceasefire' }),
    'gunnery-end': running('gunnery', ['hits-land'], { next: 'round-end' }),
    ceasefire: running('gunnery', ['hits-land'], { next: 'combat-end' }),
    'round-end': running(
      'gunnery',
      ['caustic-air', 'radiation', 'crew-exposure', 'house-rules', 'round-effects-end', 'is-combat-over'],
      {
        next: 'engineering',
        'combat-over': 'combat-end',
      },
    ),

    'combat-end': running(
      'ended',
      ['ships-fall', 'toxic-air', 'house-rules', 'all-effects-end', 'experience'],
      { next: 'ended' },
    ),
    ended: { meta: { phase: 'ended' }, tags: ['waiting'], on: { rewind: STAY } },
  },
})
