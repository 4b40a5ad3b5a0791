import { counted } from '@aerobrake/events'
import { byOwnTier } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { roundEnd } from '../../../engine/play/effects.ts'
import { rollDice } from '../../../engine/play/roll.ts'
import { systemName } from '../../../engine/play/systems.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { dcText } from '../../text.ts'
import { canNurse, eachSystem, mending, nothingToMend } from './engineer.ts'

const ID = 'hold-it-together'
const DURATION = 'hold-duration'
const DC = 15
const ROUNDS_DIE = 4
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
      refuse: (actor, { system }) =>
        canNurse(actor, system) ? undefined : nothingToMend(actor.state, actor.ship, system),
      check: byOwnTier(DC),
      succeed(act) {
        const { play, state, ship, cause, command } = act
        const rounds = act.critical
          ? rollDice(play, { rule: DURATION, cause, ship, sides: ROUNDS_DIE }).total
          : 1
        leaveEffect(act, {
          kind: 'repair',
          system: command.system,
          steps: STEPS,
          until: roundEnd(state, rounds - 1),
        })
      },
      critical: `It lasts 1d${ROUNDS_DIE} rounds.`,
      tell: (_, { system }) => `holds the ${systemName(system)} together`,
    }),
  ],
  traits: { stopgap: true },

  text: `Engineering, ${dcText(DC)}, makes a system count as ${STEPS} steps better for the round. It works on critical damage, EMP and ice.`,
  rolls: {
    [DURATION]: {
      text: `After a critical success a system holds together for 1d${ROUNDS_DIE} rounds, counting this one.`,
      tell: (_, { total }) => `It holds for ${counted(total, 'round')}`,
    },
  },
} as const satisfies Rule
