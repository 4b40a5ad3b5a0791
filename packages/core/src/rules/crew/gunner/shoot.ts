import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { oneShot } from './shots.ts'

const ID = 'shoot'

export const shoot = {
  name: ID,
  actions: [
    action({ ...oneShot(ID, {}), summary: 'Fire one weapon at an enemy in its arc.', tell: () => undefined }),
  ],

  text: 'The gunner fires one weapon.',
} as const satisfies Rule
