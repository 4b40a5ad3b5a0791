import type { Ship } from '@aerobrake/events'
import type { Requirements } from '../../engine/rule/action.ts'

/** An action's need of a part in the ship's stat block. */
export const fitted = (key: keyof Ship['stats'], what: string): Requirements['needs'] => ({
  what,
  has: ({ ship }) => Boolean(ship.stats[key]),
})
