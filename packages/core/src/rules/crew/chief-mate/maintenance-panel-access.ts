import { byOwnTier, noChoice } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { shieldsMissing } from '../../../engine/damage/shields.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'
import { divert, ONE_MORE_BOOST } from '../engineer/divert.ts'
import { BACKFIRE, backfires } from './chief-mate.ts'

const ID = 'maintenance-panel-access'
const DC = 10
const PENALTY = -2

export const maintenancePanelAccess = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'A divert or overpower gives one more boost. Go before the engineer.',
      role: 'chief-mate',
      oncePerRound: true,
      choices: noChoice,
      check: byOwnTier(DC),
      succeed(act) {
        leaveEffect(act, { kind: 'mark', choice: ONE_MORE_BOOST })
        if (act.critical)
          leaveEffect(act, { kind: 'luck', keep: 'better', on: { rule: divert.name }, once: true })
      },
      fail(act) {
        if (backfires(act)) leaveEffect(act, { kind: 'bonus', value: PENALTY, on: { role: 'engineer' } })
      },
      critical: 'The divert check is also rolled twice, and the better kept.',
      tell: () => 'wrenches the maintenance panels open',
      worth: ({ ship }) =>
        shieldsMissing(ship) > 0 && ship.crew.some(({ role, down }) => role === 'engineer' && !down)
          ? 0.1
          : 0,
    }),
  ],
  traits: { crewAid: true },

  text: `A check, ${dcText(DC)}, lets this round's divert name a second boost as \`also\`, and makes overpower give all four. Failing by ${BACKFIRE} gives engineers ${PENALTY} for the round.`,
  words: { [ID]: { mark: ({ ship }) => `${ship}'s divert or overpower gives one more boost this round` } },
} as const satisfies Rule
