import type { Hazard, Ship } from '@aerobrake/events'
import { callForPiloting } from '../../engine/check/called-check.ts'
import { dealDamage } from '../../engine/damage/damage.ts'
import { severityOf } from '../../engine/hex/hazards.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { timesTier } from '../../engine/ships/tier.ts'
import { NO_ACTION } from '../checks/called-checks.ts'
import { bySeverity } from '../text.ts'
import { ATMOSPHERES, expectedIn } from './hazards.ts'

const ID = 'electric-storm'
const ROLL = {
  strike: 'lightning-strike',
  dodge: 'lightning-dodge',
  damage: 'lightning-damage',
  quadrant: 'lightning-quadrant',
} as const

const STORM = {
  light: { chance: 25, dc: 18 },
  moderate: { chance: 50, dc: 23 },
  severe: { chance: 75, dc: 28 },
}
const DAMAGE_DIE = 6
const QUADRANTS = ['forward', 'port', 'starboard', 'aft'] as const

function strike(play: Play, ship: Ship, hazard: Hazard): void {
  const { chance, dc } = STORM[severityOf(hazard)]

  const bolt = rollDice(play, { rule: ROLL.strike, ship, sides: 100, chance, hazard })
  if (!bolt.success) return

  const dodge = callForPiloting(play, ship, { rule: ROLL.dodge, dc, hazard, cause: bolt.roll })
  if (dodge.success) return

  const die = rollDice(play, { rule: ROLL.damage, ship, sides: DAMAGE_DIE, hazard, cause: dodge.roll })
  const quadrant = rollDice(play, {
    rule: ROLL.quadrant,
    ship,
    sides: QUADRANTS.length,
    hazard,
    cause: die.roll,
  })
  dealDamage(play, ship, {
    rule: ID,
    cause: quadrant.roll,
    amount: timesTier(ship, die.total),
    working: LOGGED.byTier(die.total, ship),
    quadrant: QUADRANTS[quadrant.total - 1],
    meetsThreshold: true,
  })
}

export const lightning = {
  name: ID,
  hazards: [
    {
      kind: ID,
      step: 'helm-end',
      affect: strike,
      graded: true,
      rough: true,
      danger: 0.5,
      look: { glyph: 'M2-6-3 1h6L-2 7', character: 'ϟ', dark: '#b79bff', light: '#6b46d1' },
    },
  ],

  source: ATMOSPHERES,
  text: 'Lightning may strike a ship in the storm. Unless the pilot dodges it, it burns a random quadrant.',
  rolls: {
    [ROLL.strike]: {
      text: `As the helm phase ends, lightning strikes a ship in an electric storm on a d% at or under ${bySeverity((storm) => STORM[storm].chance)}, by severity.`,
      tell: ({ ship }) => `Lightning strikes ${ship}`,
      tellFailure: ({ ship }) => `Lightning misses ${ship}`,
    },
    [ROLL.dodge]: {
      text: `The pilot avoids a strike with a Piloting check: DC ${bySeverity((storm) => STORM[storm].dc)} by severity.`,
      rulings: NO_ACTION,
      check: 'called',
      expected: expectedIn(ID, 'rarely'),
      tell: ({ ship }) => `${ship} tries to dodge the bolt`,
      results: () => ['dodged', 'failed'],
      part: 'reply',
    },
    [ROLL.damage]: {
      text: `Lightning deals 1d${DAMAGE_DIE} times the ship's tier.`,
      rulings: {
        'One die is rolled and multiplied': 'The book writes a product, not a number of dice',
        'Shields absorb it, then the Damage Threshold applies': 'It strikes a quadrant, as a weapon does',
      },
      tell: ({ ship }) => `The bolt burns ${ship}`,
      part: 'unspoken',
    },
    [ROLL.quadrant]: {
      text: `A d${QUADRANTS.length} picks the quadrant that lightning strikes: ${QUADRANTS.map((arc, index) => `${index + 1} ${arc}`).join(', ')}.`,
      tell: ({ ship }) => `The bolt finds a quadrant of ${ship}`,
      part: 'quadrant',
    },
  },
  words: { [ID]: { name: 'lightning', damage: 'Lightning burns' } },
} as const satisfies Rule
