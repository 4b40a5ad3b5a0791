import { callForPiloting } from '../checks/called-check.ts'
import { dealDamage } from '../combat/damage.ts'
import type { HazardRule } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { tierOf, timesTier } from '../ships/tier.ts'
import { severityOf } from './hazards.ts'

const STORM = {
  light: { chance: 25, dc: 18 },
  moderate: { chance: 50, dc: 23 },
  severe: { chance: 75, dc: 28 },
}
const QUADRANT_BY_D4 = ['forward', 'port', 'starboard', 'aft'] as const

/** Lightning may strike. Unless the pilot dodges it, a random quadrant takes 1d6 times the ship's tier. */
export const lightning: HazardRule = {
  kind: 'electric-storm',
  affect(play, ship, hazard) {
    const { chance, dc } = STORM[severityOf(hazard)]

    const strike = rollDice(play, { rule: 'lightning-strike', ship, sides: 100, chance, hazard })
    if (!strike.success) return

    const dodge = callForPiloting(play, ship, { rule: 'lightning-dodge', dc, hazard, cause: strike.roll })
    if (dodge.success) return

    const die = rollDice(play, { rule: 'lightning-damage', ship, sides: 6, hazard, cause: dodge.roll })
    const quadrant = rollDice(play, { rule: 'lightning-quadrant', ship, sides: 4, hazard, cause: die.roll })
    dealDamage(play, ship, {
      rule: 'electric-storm',
      cause: quadrant.roll,
      amount: timesTier(ship, die.total),
      working: `${die.total} x ${tierOf(ship)}`,
      quadrant: QUADRANT_BY_D4[quadrant.total - 1],
      meetsThreshold: true,
    })
  },
}
