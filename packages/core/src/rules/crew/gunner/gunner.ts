import { systemsOf } from '../../../engine/play/systems.ts'
import type { Rule } from '../../../engine/rule/rule.ts'

export const gunner = {
  name: 'gunner',
  roles: [
    {
      role: 'gunner',
      summary: 'Picks the targets, and fires the guns.',
      skill: 'gunnery',
      acts: 'in-gunnery',
      reliesOn: ({ stats }, weapon) =>
        stats.weapons.filter(({ id }) => id === (weapon ?? id)).flatMap(systemsOf),
      seats: ({ stats }) => stats.weapons.length,
    },
  ],

  text: 'A ship seats a gunner for each weapon. Gunners act in the gunnery phase, and rely on the weapons of the arc that holds the gun. An action that names no gun relies on every armed arc. A shot is a `weapon` and a `target`, and may add `quadrant` and `computer`. Every shot is rolled as `gunnery`.',
} as const satisfies Rule
