import { byOwnTier } from '../../../engine/action/choices.ts'
import { endEffects } from '../../../engine/play/effects.ts'
import { mendableSteps, systemName } from '../../../engine/play/systems.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'
import { eachSystem, mending, nothingToMend } from './engineer.ts'
import { undoPatch } from './patch.ts'

const ID = 'quick-fix'
const DC = 20

export const quickFix = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "Remove all of one system's critical damage at once.",
      ...mending,
      oncePerRound: true,
      costsResolve: true,
      ranks: 12,
      choices: eachSystem,
      refuse: ({ state, ship }, { system }) =>
        mendableSteps(ship, system) > 0 ? undefined : nothingToMend(state, ship, system),
      check: byOwnTier(DC),
      succeed({ play, ship, rule, cause, command: { system } }) {
        const conditions = { ...ship.conditions, [system]: 'nominal' } as const
        play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { conditions } })
        endEffects(play, ship, (effect) => effect.kind === 'scramble' && effect.system === system, cause)
        undoPatch(play, ship, system, { rule, cause })
      },
      critical: 'The fix lasts a day, which changes nothing in this combat.',
      tell: (_, { system }) => `tries a quick fix on the ${systemName(system)}`,
    }),
  ],

  text: `For a Resolve Point and Engineering, ${dcText(DC)}, a system's critical damage and EMP are removed. It does not work on ice.`,
  rulings: { 'A quick fix clears the condition': 'Its hour outlasts any combat' },
} as const satisfies Rule
