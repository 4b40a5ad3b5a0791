import type { CrewMember, Modifier } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'
import { bonusIn } from '../../engine/ships/crew.ts'

const ID = 'mystical'

function betterByMysticism(gunner: CrewMember): Modifier {
  const usual = bonusIn(gunner, 'gunnery')
  return { source: ID, value: Math.max(usual, gunner.mysticalGunnery ?? usual) - usual }
}

export const mystical = {
  name: ID,
  properties: [{ key: 'mystical', handledBy: betterByMysticism }],

  source: 'Starship Operations Manual, p. 15',
  text: "Gunnery with a `mystical` weapon may be built on Mysticism ranks and Wisdom. Give a crew member that total as `mysticalGunnery`, and the better of the two is used. A stat block's gunnery does not change.",
  words: { [ID]: { origin: ({ crew }) => `${crew} aiming by Mysticism` } },
} as const satisfies Rule
