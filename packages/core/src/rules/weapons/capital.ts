import { capital, sizeClass } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'
import type { WeaponHooks } from '../../engine/rule/weapon.ts'

const ID = 'capital'
const TOO_SMALL = 'small'

export const sparesSmallShips: WeaponHooks['spares'] = (weapon, size) =>
  sizeClass(size) <= sizeClass(TOO_SMALL) ? `is too small for a ${weapon.class} weapon` : undefined

export const capitalWeapons = {
  name: ID,
  properties: [{ key: 'class', value: ID, spares: sparesSmallShips }],

  title: 'Capital weapons',
  text: `A capital weapon cannot target a ${capital(TOO_SMALL)} or smaller ship.`,
} as const satisfies Rule
