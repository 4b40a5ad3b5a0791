import { noChoice } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { computerUses } from '../../../engine/check/computer.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { open } from './open-actions.ts'

const ID = 'prioritize-calculation'
const BONUS = 1

export const prioritizeCalculation = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `The next computer bonus used this round is ${BONUS} higher.`,
      ...open({ what: 'a computer bonus left', has: ({ ship }) => computerUses(ship) > 0 }),
      choices: noChoice,
      succeed: (act) =>
        leaveEffect(act, { kind: 'bonus', value: BONUS, on: { only: 'computed' }, once: true }),
      tell: () => "clears the computer's queue",
    }),
  ],
  traits: { crewAid: true },

  text: `The next computer bonus that the ship uses this round is ${BONUS} higher.`,
  rulings: { 'A basic computer gains nothing, so its crew is not offered this': 'It has no bonus to raise' },
} as const satisfies Rule
