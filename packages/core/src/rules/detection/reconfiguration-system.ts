import type { Rule } from '../../engine/rule/rule.ts'

export const reconfigurationSystem = {
  name: 'reconfiguration-system',
  posesAs: ({ stats }) => (stats.reconfigurationSystem ? stats.posesAs : undefined),
  facts: ({ stats }) => (stats.reconfigurationSystem ? ['Reconfiguration system'] : []),

  source: 'Starship Operations Manual, p. 27',
  text: 'With `reconfigurationSystem`, the first fact of a scan gives the size, speed, maneuverability and complement in `posesAs`.',
  rulings: { "A scan's last fact shows the truth": 'It is the whole stat block' },
} as const satisfies Rule
