import type { Rule } from '../../../engine/rule/rule.ts'

export const gunner = {
  name: 'gunner',
  roles: [
    { role: 'gunner', skill: 'gunnery', acts: 'in-gunnery', seats: ({ stats }) => stats.weapons.length },
  ],

  text: 'A ship seats a gunner for each weapon. Gunners act in the gunnery phase, and rely on the weapons of the arc that holds the gun. A shot is a `weapon` and a `target`, and may add `quadrant` and `computer`. Every shot is rolled as `gunnery`.',
} as const satisfies Rule
