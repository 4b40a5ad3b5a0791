import type { Rule } from '../../engine/rule/rule.ts'
import type { Rulings } from '../../engine/rule/words.ts'

/** The rulings that bear on every hazard's check. */
export const NO_ACTION: Rulings = {
  'A hazard check costs no action, and critical damage does not hamper it':
    'Those conditions apply to crew actions',
  'An empty seat rolls nothing and totals 0': 'The helm order treats a missing pilot so',
}

export const calledChecks = {
  name: 'called-checks',

  text: "A called check is one that the engine asks for, such as a hazard's. The ship's standing orders `computer` and `demand` list the called checks that the computer or the captain helps with. They may also name any that a house rule calls for.",
  rulings: {
    ...NO_ACTION,
    'Standing orders decide on help':
      'The check comes in the middle of another command, which cannot wait for an answer',
  },
} as const satisfies Rule
