import { type Ship, sizeClass } from '@aerobrake/events'
import { countUp, setCounter } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { isClose } from './altitude.ts'
import { breachHull, hasBreach } from './breach.ts'
import { completesMinute, exposedCrew } from './exposure.ts'
import { damageLessDR } from './physical-dr.ts'

const CAUSTIC = { rule: 'caustic' }
/** The rounds in a row that the bare hull has spent in the acid. */
const BARE_HULL = 'bare-hull'

/** Acid strips a point of DR a round, then breaches the hull, and deals its rating every minute. */
export function causticAir(play: Play, ship: Ship): void {
  const rating = play.state.planet?.caustic
  if (!rating) return
  if (!isClose(play.state, ship)) {
    setCounter(play, ship, BARE_HULL, 0, CAUSTIC)
    return
  }
  if (!ship.stats.causticProofed) erode(play, ship)
  if (completesMinute(play, ship, 'caustic')) damageLessDR(play, ship, rating, CAUSTIC)
}

function erode(play: Play, ship: Ship): void {
  if (ship.physicalDR > 0)
    play.emit({ type: 'ship-changed', ...CAUSTIC, ship: ship.id, set: { physicalDR: ship.physicalDR - 1 } })
  if (ship.physicalDR > 0 || hasBreach(ship, 'major-breach')) return
  const rounds = countUp(play, ship, BARE_HULL, CAUSTIC)
  breachHull(play, ship, rounds > sizeClass(ship.stats.size) ? 'major-breach' : 'minor-breach')
}

/** Exposed crew take 1d6 a round for each point of the rating, and smother if they breathe. */
export function causticExposure(play: Play, ship: Ship): void {
  const rating = play.state.planet?.caustic
  if (!rating || !isClose(play.state, ship)) return
  for (const { id, breathes = true } of exposedCrew(ship)) {
    const burn = rollDice(play, { rule: 'caustic-exposure', ship, crew: id, count: rating, sides: 6 })
    const to = breathes ? 'acid and smothering' : 'acid'
    play.emit({
      type: 'crew-exposed',
      ...CAUSTIC,
      cause: burn.roll,
      ship: ship.id,
      crew: [id],
      to,
      damage: burn.total,
    })
  }
}
