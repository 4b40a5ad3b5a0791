import { VIRTUAL_BONUSES } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'

const { skills, gunnery } = VIRTUAL_BONUSES

export const virtualIntelligence = {
  name: 'virtual-intelligence',
  facts: ({ stats: { virtualIntelligence: vi } }) => (vi ? [`Virtual intelligence, tier ${vi.tier}`] : []),

  source: 'Starship Operations Manual, p. 34',
  text: '`virtualIntelligence: { tier, role }` adds a crew member, `vi`, who can be a gunner, the pilot or a science officer. Its ranks and level are its tier.',
  details: [
    [
      ['Tier', ...skills.map((_, index) => index + 1)],
      ['Piloting and Computers', ...skills],
      ['Gunnery', ...gunnery],
    ],
  ],
  rulings: {
    'Nothing that harms the crew harms it, and it takes no share of experience': 'It is part of the ship',
  },
} as const satisfies Rule
