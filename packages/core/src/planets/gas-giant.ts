import { isGasGiant, type Ship } from '@aerobrake/events'
import { callForPiloting } from '../checks/called-check.ts'
import type { Play } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { isClose } from './altitude.ts'
import { damageLessDR } from './physical-dr.ts'

/** Each round inside a gas giant, the pilot rides its winds or the ship takes 1d6. Armour helps and shields do not. */
export function gasGiantAir(play: Play, ship: Ship): void {
  const { planet } = play.state
  if (!planet || !isGasGiant(planet) || !isClose(play.state, ship)) return
  const check = callForPiloting(play, ship, { rule: 'gas-giant-check', dc: 10 + Math.floor(planet.size / 3) })
  if (check.success) return
  const buffet = rollDice(play, { rule: 'gas-giant-damage', cause: check.roll, ship, sides: 6 })
  damageLessDR(play, ship, buffet.total, { rule: 'gas-giant', cause: buffet.roll })
}
