import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { CRITICAL, damageBehind, scoreCritical } from '../../combat/criticals.ts'
import { oneShot } from './shots.ts'

const ID = 'precise-targeting'

export const preciseTargeting = {
  name: ID,
  actions: [
    action({
      ...oneShot(ID, { costsResolve: true, level: 12, precise: true }),
      summary: 'Fire one weapon. A hit where shields are down adds a critical.',
      tell: () => 'takes precise aim',
    }),
  ],
  weapons: {
    onHit(play, { target, hit, shielded }, hullDamage) {
      if (hit.precise && !shielded) scoreCritical(play, target, { cause: hit.cause, hullDamage })
    },
  },

  text: 'For a Resolve Point the gunner fires one weapon, and a hit on a quadrant that had no shields adds a critical.',
  // A side is not shown an enemy's hits before they land, so this is told by elimination.
  why: (telling, roll) =>
    roll.rule === CRITICAL.system && telling.state.phase === 'gunnery' && !damageBehind(telling, roll)
      ? `A shot with precise targeting struck ${telling.ship} where its shields were down.`
      : undefined,
} as const satisfies Rule
