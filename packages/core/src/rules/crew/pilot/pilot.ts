import type { Rule } from '../../../engine/rule/rule.ts'

export const pilot = {
  name: 'pilot',
  roles: [
    {
      role: 'pilot',
      summary: 'Flies the ship, and tries stunts to outwit the enemy.',
      skill: 'piloting',
      acts: 'on-turn',
      systems: ['engines'],
      seats: () => 1,
    },
  ],

  text: "A ship has one pilot, who acts on its turn in the helm phase. The action sets what the ship's move may be, and a `fly` command then makes that move. `fly` alone is the fly action, and needs no check. AC and TL follow the Piloting ranks of whoever is pilot.",
} as const satisfies Rule
