import { signed } from '@aerobrake/events'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { pilotOf } from '../../../engine/ships/crew.ts'
import { helmOrder } from '../../encounter/helm-order.ts'
import { eachCrewmate, whyNotCrewmate, whyNotPosted } from '../captain/captain.ts'
import { open } from './open-actions.ts'

const ID = 'range-finding'
const BONUS = 1
const ROLES = ['gunner', 'pilot', 'science-officer'] as const

export const rangeFinding = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `${signed(BONUS)} on one check by a gunner, the pilot or a science officer.`,
      ...open(),
      choices: (actor, who) =>
        eachCrewmate(actor, who).flatMap((command) =>
          command.target === pilotOf(actor.ship)?.id
            ? [command, { ...command, check: helmOrder.name }]
            : command,
        ),
      refuse: (actor, command) => whyNotCrewmate(actor, command, (mate) => whyNotPosted(actor, mate, ROLES)),
      noWay: () => 'No other gunner, pilot or science officer is able to act.',
      succeed(act) {
        const { target: crew, check } = act.command
        const on = check ? { crew, rule: check } : ({ crew, only: 'actions' } as const)
        leaveEffect(act, { kind: 'bonus', value: BONUS, on, once: true })
      },
      tell: ({ mate }) => `finds the range for ${mate}`,
      help: BONUS,
    }),
  ],
  traits: { crewAid: true },

  text: `Another member who is a gunner, the pilot or a science officer has ${signed(BONUS)} on one check this round.`,
  details: [
    '`target` is a crew member. `check` names the roll by its id or its action. Left out, it is their next action.',
  ],
} as const satisfies Rule
