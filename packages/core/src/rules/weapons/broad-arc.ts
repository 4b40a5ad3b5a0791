import type { Rule } from '../../engine/rule/rule.ts'

const PENALTY = { source: 'broad arc', value: -2 }

export const broadArc = {
  name: 'broad-arc',
  properties: [{ key: 'broadArc', nextArc: PENALTY }],

  text: `It may fire into a neighbouring arc at ${PENALTY.value}.`,
  words: { [PENALTY.source]: { origin: () => 'firing into the next arc' } },
} as const satisfies Rule
