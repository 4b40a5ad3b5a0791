import type { Actor } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { tierDc } from '../../../engine/ships/tier.ts'
import { laboratoryBonus } from './arcane-laboratory.ts'

const ID = 'magic-officer'

/** What the magic officer's actions share. */
export const magic = { role: ID, oncePerRound: true } as const

/** The check of one whose DC grows with the ship's own tier. */
export const mysticism =
  (base: number) =>
  ({ ship }: Actor) => ({ dc: tierDc(base, ship), modifiers: laboratoryBonus(ship) })

export const magicOfficer = {
  name: ID,
  roles: [
    {
      role: ID,
      summary: 'Foresees the enemy, veils the ship and enchants its guns.',
      skill: 'mysticism',
      acts: 'in-engineering',
    },
  ],

  source: 'Character Operations Manual, p. 148',
  text: 'A `magic-officer` acts in the engineering phase, and rolls Mysticism. A ship may have any number, and each action can be tried once a round.',
  rulings: {
    'Only a damaged power core hampers them, and no damage bars their push actions':
      'The critical table ties no system to the role',
  },
} as const satisfies Rule
