import { signed } from '@aerobrake/events'
import { noChoice } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { helmOrder } from '../../encounter/helm-order.ts'
import { dcText } from '../../text.ts'
import { magic, mysticism } from './magic-officer.ts'

const ID = 'precognition'
const DC = 10
const BONUS = { success: 2, critical: 4 }

export const precognition = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `${signed(BONUS.success)} on this round's roll for the helm order.`,
      ...magic,
      choices: noChoice,
      check: mysticism(DC),
      succeed: (act) =>
        leaveEffect(act, {
          kind: 'bonus',
          value: act.critical ? BONUS.critical : BONUS.success,
          on: { rule: helmOrder.name },
        }),
      critical: `The bonus is ${signed(BONUS.critical)}.`,
      tell: () => 'looks a moment into the future',
      worth: (_actor, _command, { contact }) => (contact ? 0.05 : 0),
    }),
  ],
  traits: { crewAid: true },

  text: `Mysticism, ${dcText(DC)}, gives the pilot ${signed(BONUS.success)} on this round's check for the helm order.`,
} as const satisfies Rule
