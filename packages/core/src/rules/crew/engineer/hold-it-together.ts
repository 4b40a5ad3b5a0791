import { byOwnTier } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { overlaidSteps, stepsInForce, systemName } from '../../../engine/play/systems.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'
import { eachSystem, mending, nothingToMend } from './engineer.ts'

const ID = 'hold-it-together'
const DC = 15
const STEPS = 2

export const holdItTogether = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `A damaged system works ${STEPS} steps better, for this round.`,
      ...mending,
      oncePerRound: true,
      ignoresDamage: true,
      choices: eachSystem,
      refuse: ({ state, rules, ship }, { system }) =>
        stepsInForce(rules, ship, system) > overlaidSteps(ship, system, true)
          ? undefined
          : nothingToMend(state, ship, system),
      check: byOwnTier(DC),
      succeed: (act) => leaveEffect(act, { kind: 'repair', system: act.command.system, steps: STEPS }),
      tell: (_, { system }) => `holds the ${systemName(system)} together`,
    }),
  ],
  traits: { stopgap: true },

  text: `Engineering, ${dcText(DC)}, makes a system count as ${STEPS} steps better for the round. It works on critical damage, EMP and ice.`,
} as const satisfies Rule
