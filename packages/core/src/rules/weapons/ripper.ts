import type { Rule } from '../../engine/rule/rule.ts'

export const ripper = {
  name: 'ripper',
  properties: [{ key: 'ripper', shapes: (blow) => ({ ...blow, halvedByShields: true }) }],

  text: 'Shields lose only half of the damage that they stop.',
  rulings: { 'What is left once the shields break is not halved': 'Only damage to shields is' },
} as const satisfies Rule
