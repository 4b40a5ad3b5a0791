import { capital, SKILLS, type Skill, spaced } from '@aerobrake/events'
import type { ModifierRule } from '../../engine/rule/check.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Words } from '../../engine/rule/words.ts'
import { bonusIn } from '../../engine/ships/crew.ts'

const STAT_BLOCK = 'ship'

const ownBonus: ModifierRule = ({ crew, skill, fixedBonus }) =>
  fixedBonus ?? (crew && { source: skill, value: bonusIn(crew, skill) })

const shipModifier: ModifierRule = ({ ship, skill, fixedBonus }) => {
  const value = ship.stats.modifiers[skill]
  return value && !fixedBonus ? { source: STAT_BLOCK, value } : undefined
}

const skillWords = (skill: Skill): [string, Words] => [
  skill,
  { origin: ({ crew }) => `${crew}'s own ${capital(spaced(skill))} bonus` },
]

export const checks = {
  name: 'checks',
  modifiers: [ownBonus, shipModifier],

  text: "A check is a d20, plus the member's bonus in `skills`, plus the ship's in `modifiers`. It succeeds at or over its DC. A roll lists each modifier with its source: different sources stack, and one source counts once, at its strongest.",
  details: [
    'Free attacks, projectiles in flight and saves gain nothing from crew actions, though they take their penalties. A check that is rolled twice logs both rolls, with `keep` on each and `discarded` on one.',
    [
      ['`source`', 'Is'],
      ["A skill's name", "The member's `skills`"],
      [`\`${STAT_BLOCK}\``, "The ship's `modifiers`"],
      ['A condition, such as `glitching engines`', 'A [damaged system](#damaged-systems)'],
      ["An action's `type`", "That action's bonus or penalty"],
      ["A hazard's `kind`, such as `obfuscation`", "That hazard's penalty"],
      [
        '`computer`, `sensors`, `grant`, `range`, `tumult`, or a weapon property',
        'What the rule of that name gives',
      ],
    ],
  ],
  rulings: {
    'A natural 1 or 20 decides only a save': 'The starship rules never make gunnery or a skill automatic',
    'Tiers below 1 add 0 to a DC': 'Fractions round down',
    'Better and worse rolls cancel, and a check that is rolled twice is not also rerolled':
      'Neither has a claim to go first, and no check needs more than two dice. The unused reroll is kept',
  },
  words: {
    ...Object.fromEntries(SKILLS.map(skillWords)),
    [STAT_BLOCK]: { origin: ({ ship }) => `${ship}'s stat block` },
  },
} as const satisfies Rule
