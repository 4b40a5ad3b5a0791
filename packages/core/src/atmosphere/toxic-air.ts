import { note } from '../play/effects.ts'
import type { HazardRule } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { conditionAt, stepsInForce } from '../ships/systems.ts'

const CHANCE = { nominal: 0, glitching: 25, malfunctioning: 50, wrecked: 90 }

/** When combat ends, damaged life support may have let the air in on everyone who breathes it unprotected. */
export const toxicAir: HazardRule = {
  kind: 'toxic',
  reachesGround: true,
  affect(play, ship, hazard) {
    const chance = CHANCE[conditionAt(stepsInForce(ship, 'lifeSupport', { heldTogether: false }))]
    if (chance === 0) return
    const leak = rollDice(play, { rule: 'toxic', ship, sides: 100, chance, hazard })
    if (!leak.success) return
    const crew = ship.crew
      .filter((member) => member.breathes !== false && !member.protected)
      .map(({ id }) => id)
    const origin = { rule: 'toxic', cause: leak.roll }
    if (crew.length === 0) note(play, ship, origin, 'Toxic air leaks in, but nobody aboard is exposed')
    else play.emit({ type: 'crew-exposed', ...origin, ship: ship.id, crew, to: 'toxic air' })
  },
}
