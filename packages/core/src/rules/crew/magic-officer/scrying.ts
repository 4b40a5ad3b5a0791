import { eachEnemy, whyNotEnemy } from '../../../engine/action/choices.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { shipOf } from '../../../engine/ships/fleet.ts'
import { tierDc } from '../../../engine/ships/tier.ts'
import { dcText } from '../../text.ts'
import { learnOf, WEAK_SPOT_TEXT } from '../science-officer/scan.ts'
import { laboratoryBonus } from './arcane-laboratory.ts'
import { magic } from './magic-officer.ts'

const ID = 'scrying'
const DC = 5

export const scrying = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Learn what a scan would of an enemy, at any distance.',
      ...magic,
      choices: eachEnemy,
      refuse: whyNotEnemy,
      noWay: () => 'No enemy is in sight.',
      check({ state, ship }, command) {
        const target = shipOf(state, command.target)
        return {
          dc: tierDc(DC, target) + target.stats.countermeasures,
          target,
          modifiers: laboratoryBonus(ship),
        }
      },
      likelyDc: (ship) => tierDc(DC, ship),
      succeed: learnOf,
      critical: WEAK_SPOT_TEXT,
      tell: ({ target }) => `scries on ${target}`,
      worth: (_, { target }, { contact }) => (contact?.id === target && !contact.defenses ? 0.2 : 0),
    }),
  ],

  text: `Mysticism, ${dcText(DC, "the target's")} + its countermeasures, learns about a ship as a scan does, from the same list.`,
  rulings: {
    'It needs no sensors, and their modifier, range and damage do not touch it': 'It is divination',
  },
} as const satisfies Rule
