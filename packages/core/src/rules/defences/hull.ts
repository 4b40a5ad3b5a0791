import { FORTIFIED_HULLS } from '@aerobrake/events'
import { rollDice } from '../../engine/play/roll.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { manual } from './sources.ts'

const BULKHEADS = 'reinforced-bulkheads'
const PERCENT_PER_MARK = 10

export const fortifiedHull = {
  name: 'fortified-hull',

  source: manual(21),
  text: "`fortifiedHull` adds a multiple of the ship's size, from 1 for Tiny to 8 for Supercolossal, to its Critical Threshold.",
  details: [[['`fortifiedHull`', 'Multiple'], ...FORTIFIED_HULLS.map((kind, index) => [kind, index + 1])]],
  rulings: {
    'A `criticalThreshold` that is given stands as it is': 'A printed block is played as printed',
  },
} as const satisfies Rule

export const reinforcedBulkheads = {
  name: BULKHEADS,
  cancelsCritical(play, ship, { cause }) {
    const mark = ship.stats.reinforcedBulkheads
    if (!mark) return false
    return (
      rollDice(play, { rule: BULKHEADS, cause, ship, sides: 100, chance: PERCENT_PER_MARK * mark })
        .success === true
    )
  },

  source: manual(21),
  text: `Each mark of \`reinforcedBulkheads\` gives a ${PERCENT_PER_MARK}% chance to cancel a critical. The damage stays.`,
  rolls: {
    [BULKHEADS]: {
      sides: 100,
      tell: ({ ship }) => `${ship}'s bulkheads hold off a critical`,
      tellFailure: ({ ship }) => `${ship}'s bulkheads give way`,
      part: 'aftermath',
    },
  },
} as const satisfies Rule
