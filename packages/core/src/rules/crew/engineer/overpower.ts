import { listed } from '@aerobrake/events'
import { byOwnTier } from '../../../engine/action/choices.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'
import { ALL_BOOSTS, boosting } from './divert.ts'

const ID = 'overpower'
const DC = 15

export const overpower = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Boost three of engines, science, weapons and shields at once.',
      ...boosting,
      push: true,
      costsResolve: true,
      ranks: 6,
      choices: ({ state }, who) =>
        ALL_BOOSTS.flatMap((spared) => {
          const command = { ...who, to: ALL_BOOSTS.filter((each) => each !== spared) }
          return state.rulings.criticalSuccesses
            ? command.to.map((choice) => ({ ...command, choice }))
            : command
        }),
      check: byOwnTier(DC),
      critical: 'One boost is critical, as for divert: the `choice`, or else the first.',
      tell: (_, { to }) => `overpowers ${listed(to)}`,
    }),
  ],

  text: `For a Resolve Point and Engineering, ${dcText(DC)}, the ship has three different boosts of those that divert gives.`,
} as const satisfies Rule
