import { signed } from '@aerobrake/events'
import { noChoice } from '../../../engine/action/choices.ts'
import { allow, atTheHelm, halfSpeed } from '../../../engine/move/helm.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { handlingOf } from '../../../engine/ships/handling.ts'

const ID = 'glide'
const WIDER = 2

export const glide = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Take the helm, and fly at half speed with wider turns.',
      ...atTheHelm,
      minor: true,
      choices: noChoice,
      succeed: (act) =>
        allow(act, { hexes: halfSpeed(act.ship), turnDistance: handlingOf(act.ship).turnDistance + WIDER }),
      tell: () => 'takes the helm to glide',
    }),
  ],

  text: `The ship flies at half speed, with ${signed(WIDER)} turn distance. AC and TL use the glider's Piloting ranks this round.`,
} as const satisfies Rule
