import { beginEffect, countUp, endEffect } from '../../engine/play/effects.ts'
import { pickAtRandom } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { counterOf, markOf } from '../../engine/ships/effects.ts'
import { isActive } from '../../engine/ships/fleet.ts'
import { scoreCritical } from '../combat/criticals.ts'
import { ALL_BOOSTS, BOOSTS } from '../crew/engineer/divert.ts'
import { manual } from '../defences/sources.ts'

const ID = 'powersap'

function sap(play: Play, { ship, target, hit: { cause } }: Strike, hullDamage: number): void {
  if (!ship.stats.powersap || counterOf(ship, ID) > 0) return
  countUp(play, ship, ID, { rule: ID, cause })
  beginEffect(play, ship, { kind: 'mark', rule: ID, cause })
  scoreCritical(play, target, { cause, hullDamage })
}

export const powersap = {
  name: ID,
  properties: [{ key: 'melee', onHit: sap }],
  systems: [
    {
      key: ID,
      step: 'engineering',
      affect(play, ship) {
        const stored = markOf(ship, ID)
        if (!stored || !isActive(ship)) return
        const { picked = 'engines', cause } = pickAtRandom(
          play,
          { rule: ID, cause: stored.cause, ship },
          ALL_BOOSTS,
        )
        endEffect(play, ship, stored, cause)
        BOOSTS[picked](play, ship, { rule: ID, cause })
      },
    },
  ],
  facts: (ship) => (counterOf(ship, ID) > 0 ? ['Powersap used'] : []),

  source: manual(29),
  text: `Once a combat, a melee hit by a ship with \`powersap\` adds a critical. As the next engineering phase starts, the ship gets one boost of divert's, by d${ALL_BOOSTS.length}: ${ALL_BOOSTS.join(', ')}.`,
  rulings: {
    'The first melee hit sets it off': 'Hits land with nobody to ask',
    "The boost comes on top of the engineer's own divert": 'It is free',
  },
  rolls: {
    [ID]: {
      sides: ALL_BOOSTS.length,
      tell: ({ ship }, { total }) => `${ship}'s powersap feeds its ${ALL_BOOSTS[total - 1]}`,
    },
  },
  words: { [ID]: { mark: ({ ship }) => `${ship}'s powersap drains its target` } },
} as const satisfies Rule
