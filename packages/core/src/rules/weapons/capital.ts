import { capital, sizeClass } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'

const TOO_SMALL = 'small'

export const capitalWeapons = {
  name: 'capital',
  properties: [
    {
      key: 'class',
      spares: (weapon, size) =>
        weapon.class === 'capital' && sizeClass(size) <= sizeClass(TOO_SMALL)
          ? 'is too small for a capital weapon'
          : undefined,
    },
  ],

  title: 'Capital weapons',
  text: `A capital weapon cannot target a ${capital(TOO_SMALL)} or smaller ship.`,
} as const satisfies Rule
