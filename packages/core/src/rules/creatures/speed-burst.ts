import { signed } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { CREATURE_SOURCE } from './creature.ts'
import { atWill, beginRecharge, whyRecharging } from './recharge.ts'

const ID = 'speed-burst'
const SPEED = 4

export const speedBurst = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `${signed(SPEED)} speed this round, at no action.`,
      ...atWill('speedBurst'),
      barred: ({ ship }) => whyRecharging(ship, ID),
      choices: noChoice,
      succeed(act) {
        leaveEffect(act, { kind: 'handling', speed: SPEED })
        beginRecharge(act.play, act.ship, ID)
      },
      tell: () => 'puts on a burst of speed',
      worth: ({ ship }, _, { contact, hexes }) => (contact && hexes > ship.stats.speed / 2 ? 0.1 : 0),
    }),
  ],

  source: CREATURE_SOURCE,
  text: `With \`creature.speedBurst\`, it may declare ${signed(SPEED)} speed for the round in the engineering phase. It recharges.`,
  rulings: { 'It costs no action': 'None is named' },
} as const satisfies Rule
