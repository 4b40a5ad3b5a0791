import { CRITICAL_SUCCESS_FACE } from '../../engine/check/critical.ts'
import type { Rule } from '../../engine/rule/rule.ts'

export const criticalSuccesses = {
  name: 'critical-successes',

  source: 'Starship Operations Manual, p. 42',
  text: `With \`rulings.criticalSuccesses\`, a natural ${CRITICAL_SUCCESS_FACE} that also meets the DC improves an action's result, as that action says. Minor actions and gunners' shots have none.`,
  rulings: { 'They are off unless the scenario turns them on': 'The book makes them optional' },
} as const satisfies Rule
