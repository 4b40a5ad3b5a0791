import { autopilot } from '@aerobrake/autopilot'
import { crewRef, type Encounter, type Rulebook, shipsOf } from '@aerobrake/core'
import type { PlainCommand, Ship } from '@aerobrake/events'
import type { Notes } from './notes.ts'

type Flown = Notes['autopilot']

/** Whether the autopilot plays a crew member, or with none named, everybody aboard. */
export function isFlown(flown: Flown, ship: Ship, crew?: string): boolean {
  const byDefault = flown.crew[ship.id] ?? flown.sides.includes(ship.side)
  const plays = (id: string) => flown.crew[crewRef({ ship: ship.id, crew: id })] ?? byDefault
  if (crew !== undefined) return plays(crew)
  return ship.crew.length > 0 ? ship.crew.every(({ id }) => plays(id)) : byDefault
}

export const flownAboard = (flown: Flown, ship: Ship): string[] =>
  ship.crew.filter(({ id }) => isFlown(flown, ship, id)).map(({ id }) => crewRef({ ship: ship.id, crew: id }))

/** Handing over a ship hands over everybody aboard. */
export function handOver({ sides, crew }: Flown, who: string, on: boolean): Flown {
  const others = Object.entries(crew).filter(([name]) => !name.startsWith(`${who}/`))
  return { sides, crew: { ...Object.fromEntries(others), [who]: on } }
}

/** Whether a person would lose their action if the pilot whose turn it is went ahead. */
function wouldShutOut(encounter: Encounter, rules: Rulebook, flown: Flown): boolean {
  return encounter.waitingOn().some(({ ship: id, crew, role }) => {
    const ship = encounter.state.ships[id]
    const post = rules.roles.get(role)
    if (!ship || isFlown(flown, ship, crew)) return false
    return ship.flown === null ? post?.alsoActs === 'on-turn' : post?.acts === 'in-helm'
  })
}

/** The autopilot's next command for anybody whom it plays. */
export function nextFlown(encounter: Encounter, rules: Rulebook, flown: Flown): PlainCommand | undefined {
  if (flown.sides.length === 0 && !Object.values(flown.crew).includes(true)) return undefined
  const command = nextOfAnySide(encounter, flown)
  const isOnTurn = command && 'ship' in command && command.ship === encounter.state.turn
  return isOnTurn && wouldShutOut(encounter, rules, flown) ? undefined : command
}

function nextOfAnySide(encounter: Encounter, flown: Flown): PlainCommand | undefined {
  const ships = shipsOf(encounter.state)
  for (const side of encounter.state.sides) {
    const own = ships.filter((ship) => ship.side === side)
    if (own.length > 0 && own.every((ship) => isFlown(flown, ship))) {
      const command = autopilot(encounter, { side })
      if (command) return command
      continue
    }
    // In the helm phase, a ship that has moved finishes before the next pilot shuts it out.
    for (const ship of own.toSorted((a, b) => Number(a.flown === null) - Number(b.flown === null))) {
      const crew = flownAboard(flown, ship)
      const command = crew.length > 0 && autopilot(encounter.as(side, { crew }), { ship: ship.id })
      if (command) return command
    }
  }
  return undefined
}
