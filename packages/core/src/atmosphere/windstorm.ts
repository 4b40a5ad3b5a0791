import { callForPiloting } from '../checks/called-check.ts'
import { ahead, turned } from '../hex/geometry.ts'
import { shove } from '../movement/shove.ts'
import { showTo } from '../planets/hiding.ts'
import { beginEffect, note, roundEnd } from '../play/effects.ts'
import type { HazardRule } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { occupant } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'
import { severityOf } from './hazards.ts'

const WIND = {
  light: { dc: 20, turnDistance: 1 },
  moderate: { dc: 25, turnDistance: 2 },
  severe: { dc: 30, turnDistance: 3 },
}

/** A pilot who fails to ride the wind flies at half speed and turns wide for the round. */
export const windstorm: HazardRule = {
  kind: 'windstorm',
  affect(play, ship, hazard) {
    const { dc, turnDistance } = WIND[severityOf(hazard)]
    const check = callForPiloting(play, ship, { rule: 'windstorm', dc, hazard })
    if (check.success) return
    beginEffect(play, ship, {
      kind: 'handling',
      rule: 'windstorm',
      cause: check.roll,
      until: roundEnd(play.state),
      halfSpeed: true,
      turnDistance,
    })
  },
}

/** The wind pushes every ship that ends its move in it one hex: 1 is forward, then clockwise. */
export const windDrift: HazardRule = {
  kind: 'windstorm',
  affect(play, ship, hazard) {
    if (handlingOf(ship).flatFooted) return
    const gust = rollDice(play, { rule: 'wind-drift', ship, sides: 6, hazard })
    const origin = { rule: 'wind-drift', cause: gust.roll }
    const hex = ahead(ship.position, turned(ship.facing, gust.total - 1))
    const blocker = occupant(play.state, hex)
    if (!blocker) return shove(play, ship, [hex], origin)
    note(play, ship, origin, 'Another ship blocks the drift')
    showTo(play, ship.side, blocker, gust.roll)
  },
}
