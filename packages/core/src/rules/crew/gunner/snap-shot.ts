import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { oneShot } from './shots.ts'

const ID = 'snap-shot'
const PENALTY = -2

export const snapShot = {
  name: ID,
  actions: [
    action({
      ...oneShot(ID, { minor: true, penalty: PENALTY }),
      summary: `Fire one weapon at ${PENALTY}, on top of your own action.`,
      tell: () => 'takes a snap shot',
    }),
  ],

  text: `Somebody fires one weapon at ${PENALTY}.`,
  words: { [ID]: { origin: () => 'a minor action, with no gunner at the post' } },
} as const satisfies Rule
