import { TITANIC_SLAM as ID, type Ship, type Weapon } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'
import { CREATURE_SOURCE } from './creature.ts'
import { beginRecharge, whyRecharging } from './recharge.ts'

const TIMES = 1.5

const isSlam = ({ stats }: Ship, { id }: Weapon): boolean =>
  id === ID && stats.creature?.titanicSlam !== undefined

export const titanicSlam = {
  name: ID,
  properties: [
    {
      key: 'melee',
      whyNotReady: (ship, weapon) => (isSlam(ship, weapon) ? whyRecharging(ship, ID) : undefined),
      onFire(play, ship, weapon) {
        if (isSlam(ship, weapon)) beginRecharge(play, ship, ID)
      },
      shapes: (blow, { ship, weapon }) =>
        isSlam(ship, weapon)
          ? { ...blow, amount: Math.floor(blow.amount * TIMES), working: `${blow.amount} x ${TIMES}` }
          : blow,
    },
  ],

  source: CREATURE_SOURCE,
  text: `\`creature.titanicSlam\` is its high weapon damage, such as \`6d8\`. It gains a forward melee weapon, \`${ID}\`, which deals ${TIMES} times that, rounded down. It recharges.`,
} as const satisfies Rule
