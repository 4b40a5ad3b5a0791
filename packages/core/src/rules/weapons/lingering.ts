import { byTargetTier, noChoice } from '../../engine/action/choices.ts'
import { endEffects } from '../../engine/play/effects.ts'
import type { Act, Actor } from '../../engine/rule/action.ts'
import type { Rulings } from '../../engine/rule/words.ts'
import { isUnder, marksOf } from '../../engine/ships/effects.ts'

export const AGAINST_LAST_HIT: Rulings = {
  'One success ends every such hit, against the tier of the ship that scored the last':
    'The book gives one check',
}

/** What the actions share that rid a ship of a rule's marks. Each mark's target is the ship whose hit left it. */
export const shakingOff = (rule: string, dc: number, what: string) => ({
  needs: { what, has: ({ ship }: Actor) => isUnder(ship, rule) },
  choices: noChoice,
  worth: () => 1,
  check(actor: Actor) {
    const target = marksOf(actor.ship, rule).at(-1)?.target
    return target ? byTargetTier(dc)(actor, { target }) : undefined
  },
  succeed: ({ play, ship, cause }: Act<unknown>) =>
    endEffects(play, ship, (effect) => effect.rule === rule, cause),
})
