import { HALVED_SOAK } from '../../engine/damage/damage.ts'
import type { Rule } from '../../engine/rule/rule.ts'

export const ripper = {
  name: 'ripper',
  properties: [{ key: 'ripper', shapes: (blow) => ({ ...blow, halvedByShields: true }) }],

  text: `Each Shield Point soaks up ${HALVED_SOAK} of its damage.`,
  rulings: { 'What is left once the shields break is not halved': 'Only damage to shields is' },
} as const satisfies Rule
