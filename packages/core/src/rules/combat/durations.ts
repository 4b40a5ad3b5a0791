import type { CombatPhase, Effect } from '@aerobrake/events'
import { endEffects } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Rulings } from '../../engine/rule/words.ts'
import { shipsOf } from '../../engine/ships/fleet.ts'

/** The ruling for an effect that a hit leaves for some rounds. */
export const ROUNDS_AFTER_THIS: Rulings = {
  'The rounds are counted after the present one': 'Hits land as a round ends',
}

function endAll(play: Play, ends: (effect: Effect) => boolean): void {
  for (const ship of shipsOf(play.state)) endEffects(play, ship, ends)
}

const expire = (phase: CombatPhase) => (play: Play) =>
  endAll(play, ({ until }) => until?.phase === phase && until.round <= play.state.round)

export const durations = {
  name: 'durations',
  steps: [
    { step: 'helm-start', run: expire('engineering') },
    { step: 'helm-end', run: expire('helm') },
    { step: 'round-end', run: expire('gunnery') },
    {
      step: 'combat-end',
      run: (play) => endAll(play, ({ until, kind }) => until !== undefined || kind === 'projectile'),
    },
  ],

  text: 'A temporary effect ends with the phase that its `until` names, even on a destroyed ship. When combat ends, so do all of them, and every projectile in flight.',
} as const satisfies Rule
