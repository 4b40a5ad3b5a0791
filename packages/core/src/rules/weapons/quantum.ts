import type { Rule } from '../../engine/rule/rule.ts'

export const quantum = {
  name: 'quantum',
  properties: [{ key: 'quantum', rerollsInFlight: true }],

  text: 'Its projectile rerolls one failed check after launch.',
} as const satisfies Rule
