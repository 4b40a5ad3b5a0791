import type { Act } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'

const ID = 'chief-mate'
/** An action that fails by this much does harm. */
export const BACKFIRE = 10

export const backfires = ({ margin }: Act<unknown>): boolean => margin <= -BACKFIRE

/** What the chief mate's actions in the helm phase share. */
export const onTurn = { role: ID, acts: 'on-turn', oncePerRound: true } as const

export const chiefMate = {
  name: ID,
  roles: [
    {
      role: ID,
      summary: 'Climbs and heaves about the ship, to get more from every station.',
      skill: 'acrobatics',
      orSkill: 'athletics',
      acts: 'in-engineering',
      alsoActs: 'on-turn',
    },
  ],

  source: 'Character Operations Manual, p. 146',
  text: "A `chief-mate` acts in the engineering phase, or on the ship's turn in the helm phase, and rolls the better of Acrobatics and Athletics. Ranks in either count. A ship may have any number.",
  rulings: {
    'A chief mate chooses the helm phase by not acting in engineering': 'Nothing depends on saying so first',
    'Only a damaged power core hampers them, and no damage bars their push actions':
      'The critical table ties no system to the role',
    'Help that comes after the check that it would help does nothing': 'A roll is not reopened',
  },
} as const satisfies Rule
