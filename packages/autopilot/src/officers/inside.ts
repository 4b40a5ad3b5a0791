import type { PlainCommand } from '@aerobrake/events'
import { hitWorth } from '../bridge/arsenal.ts'
import { type Bridge, best, dueAs, offers } from '../bridge/bridge.ts'

/** Launches each armed ship, and any other whose carrier can no longer protect it. */
export function launch(bridge: Bridge): PlainCommand | undefined {
  const { state, ship, opposed } = bridge
  if (!opposed || !(ship.inside || ship.stats.bays)) return undefined
  const isWanted = (id: string) => {
    const { stats, inside = '' } = state.ships[id] ?? ship
    return stats.weapons.length > 0 || state.ships[inside]?.status !== 'active'
  }
  return ship.crew
    .flatMap((crew) => offers(bridge, crew, 'launch'))
    .find(({ command }) => isWanted(command.target))?.command
}

/** A creature digests what it has swallowed, and the ship fires its heaviest weapon back. */
export function fightInside(bridge: Bridge): PlainCommand | undefined {
  const { rules, ship } = bridge
  const [crew] = ship.inside || ship.stats.creature ? dueAs(bridge, 'gunner') : []
  if (!crew) return undefined
  const worth = (id: string) => {
    const weapon = ship.stats.weapons.find((each) => each.id === id)
    return weapon ? hitWorth(rules, weapon) : 0
  }
  const shot = best(offers(bridge, crew, 'fire-inside'), ({ command }) => worth(command.weapon))
  return (shot ?? offers(bridge, crew, 'digest')[0])?.command
}
