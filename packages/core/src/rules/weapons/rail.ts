import { LIMITS, type Modifier, parseDamage, type Roll, type Ship, type Weapon } from '@aerobrake/events'
import { marginOf, rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'

const ID = 'rail'
const MARGIN = 5

function rollExtra(
  play: Play,
  ship: Ship,
  { id: weapon, rail = '' }: Weapon,
  check: Roll,
): Modifier | undefined {
  const dice = parseDamage(rail)
  const times = Math.floor(marginOf(check) / MARGIN)
  if (!dice || times < 1) return undefined
  const count = Math.min(LIMITS.dice, dice.count * times)
  const { total } = rollDice(play, { rule: ID, cause: check.roll, ship, weapon, count, sides: dice.sides })
  return { source: ID, value: total + dice.plus * times }
}

export const rail = {
  name: ID,
  properties: [
    {
      key: 'rail',
      firedBy: ['shoot', 'precise-targeting'],
      unaidedBy: 'science-officer',
      addsDamage: rollExtra,
    },
  ],

  source: 'Starship Operations Manual, p. 16',
  text: `A hit adds the \`rail\` dice once for each full ${MARGIN} that the check is over AC. The weapon fires only by shoot or precise targeting, and no science officer's action helps it.`,
  rolls: { [ID]: { tell: () => 'The shot is true enough to add rail dice' } },
  words: { [ID]: { origin: () => `rail dice, for each ${MARGIN} over AC` } },
} as const satisfies Rule
