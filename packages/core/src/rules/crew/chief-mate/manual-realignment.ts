import { byOwnTier, noChoice } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'
import { NO_SCAN, ONE_MORE_FACT, scan } from '../science-officer/scan.ts'
import { BACKFIRE, backfires, onTurn } from './chief-mate.ts'

const ID = 'manual-realignment'
const DC = 10

export const manualRealignment = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'The next scan this round learns one more fact.',
      ...onTurn,
      choices: noChoice,
      check: byOwnTier(DC),
      succeed(act) {
        leaveEffect(act, { kind: 'mark', choice: ONE_MORE_FACT })
        if (act.critical)
          leaveEffect(act, { kind: 'luck', keep: 'better', on: { rule: scan.name }, once: true })
      },
      fail(act) {
        if (backfires(act)) leaveEffect(act, { kind: 'mark', choice: NO_SCAN })
      },
      critical: 'The scan check is also rolled twice, and the better kept.',
      tell: () => 'realigns the sensors by hand',
      worth: ({ ship }, _, { contact }) =>
        contact && !contact.details && ship.crew.some(({ role }) => role === 'science-officer') ? 0.05 : 0,
    }),
  ],
  traits: { crewAid: true },

  text: `A check, ${dcText(DC)}, adds one fact to the ship's next successful scan this round. After failing by ${BACKFIRE}, nobody aboard can scan this round.`,
  words: {
    [ID]: {
      mark: ({ ship }, { choice }) =>
        choice === NO_SCAN
          ? `${ship} cannot scan this round`
          : `${ship}'s next scan this round learns one more fact`,
    },
  },
} as const satisfies Rule
