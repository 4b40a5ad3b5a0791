import { signed } from '@aerobrake/events'
import { eachEnemy } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { action } from '../../../engine/rule/action.ts'
import { ENGINE } from '../../../engine/rule/play.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { SENSOR_DC_TEXT } from '../../checks/sensors.ts'
import { withSensors } from './science-officer.ts'

const ID = 'lock-on'
const BONUS = 2

export const lockOn = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `Your gunners have ${signed(BONUS)} against one enemy, this round.`,
      ...withSensors,
      push: true,
      costsResolve: true,
      ranks: 6,
      oncePerRound: true,
      choices: eachEnemy,
      succeed: (act) =>
        leaveEffect(act, {
          kind: 'bonus',
          value: BONUS,
          on: { rule: ENGINE.attack, target: act.command.target },
        }),
      tell: ({ target }) => `locks on to ${target}`,
    }),
  ],
  traits: { crewAid: true },

  text: `For a Resolve Point and Computers, ${SENSOR_DC_TEXT}, gunners have ${signed(BONUS)} against it for the round.`,
} as const satisfies Rule
