import type { Ship } from '@aerobrake/events'
import { dealDamage } from '../combat/damage.ts'
import type { Play } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { isLanded } from '../ships/fleet.ts'
import { isClose } from './altitude.ts'
import { completesMinute, exposedCrew, isOnTheMinute } from './exposure.ts'

/** A ship close to the planet takes its rating every minute, past shields and DR. */
export function radiation(play: Play, ship: Ship): void {
  const rating = play.state.planet?.radiation
  if (rating && isClose(play.state, ship) && completesMinute(play, ship, 'radiation')) {
    dealDamage(play, ship, { rule: 'radiation', amount: rating })
  }
}

/** Exposed crew take the rating every minute aloft, and 1d6 more than it every round on the ground. */
export function radiationExposure(play: Play, ship: Ship): void {
  const rating = play.state.planet?.radiation
  if (!rating || !isClose(play.state, ship) || !(isLanded(ship) || isOnTheMinute(ship, 'radiation'))) return
  for (const { id } of exposedCrew(ship)) {
    const modifiers = [{ source: 'radiation', value: rating }]
    const dose = isLanded(ship)
      ? rollDice(play, { rule: 'radiation-exposure', ship, crew: id, sides: 6, modifiers })
      : undefined
    play.emit({
      type: 'crew-exposed',
      rule: 'radiation',
      cause: dose?.roll,
      ship: ship.id,
      crew: [id],
      to: 'radiation',
      damage: dose?.total ?? rating,
    })
  }
}
