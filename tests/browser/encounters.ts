import { readdirSync, readFileSync } from 'node:fs'
import { playOut } from '@aerobrake/autopilot'
import { createEncounter, type Encounter } from '@aerobrake/core'
import type { Command, Log, ScenarioInput, ShipInput } from '@aerobrake/events'
import { readScenario } from '@aerobrake/scenario'

const ship = (id: string, side: string, overrides: Partial<ShipInput>): ShipInput => ({
  id,
  side,
  tier: 4,
  size: 'medium',
  speed: 8,
  maneuverability: 'good',
  hull: 60,
  ac: 15,
  tl: 15,
  shields: 24,
  crew: [
    { id: 'pilot', role: 'pilot', skills: { piloting: 11 } },
    { id: 'gunner', role: 'gunner', skills: { gunnery: 8 } },
  ],
  weapons: [{ id: 'coilgun', arc: 'turret' }],
  ...overrides,
})

const armed: Partial<ShipInput> = {
  crew: [
    { id: 'vey', role: 'pilot', skills: { piloting: 12 } },
    { id: 'tull', role: 'engineer', skills: { engineering: 10 } },
    { id: 'bram', role: 'gunner', skills: { gunnery: 8 } },
    { id: 'isk', role: 'gunner', skills: { gunnery: 7 } },
  ],
  weapons: [
    { id: 'coilgun', arc: 'turret' },
    { id: 'torpedo', arc: 'forward', range: 'long', damage: '2d8', tracking: 6, limitedFire: 5 },
  ],
}

/** Four ships among storms. */
export const squallLine: ScenarioInput = {
  name: 'The squall line',
  atmosphere: {
    density: 'normal',
    hazards: [
      {
        kind: 'electric-storm',
        severity: 'moderate',
        region: { center: { q: -1, r: -5 }, radius: 4 },
        layers: ['second', 'third', 'fourth'],
      },
      {
        kind: 'ice-storm',
        severity: 'light',
        region: { center: { q: 7, r: -13 }, radius: 3 },
        layers: ['highest', 'second'],
      },
      {
        kind: 'windstorm',
        severity: 'light',
        region: { center: { q: 7, r: -4 }, radius: 3 },
        layers: ['fourth', 'lowest'],
      },
    ],
  },
  ships: [
    ship('kestrel', 'players', { ...armed, position: { q: -5, r: 2 }, facing: 'ne', layer: 'third' }),
    ship('wren', 'players', {
      name: 'Tin Wren',
      size: 'small',
      hull: 40,
      position: { q: -1, r: 2 },
      facing: 'n',
      layer: 'fourth',
    }),
    ship('shrike', 'raiders', {
      name: 'Red Shrike',
      position: { q: 10, r: -16 },
      facing: 'sw',
      layer: 'second',
    }),
    ship('vulture', 'raiders', {
      name: 'Old Vulture',
      size: 'large',
      speed: 6,
      hull: 80,
      position: { q: 13, r: -13 },
      facing: 'sw',
      layer: 'third',
    }),
  ],
}

export const ringedGiant: ScenarioInput = {
  name: 'The rings of Orrow',
  planet: { name: 'Orrow', class: 'small-gas-giant', size: 18, rings: 3 },
  ships: [
    ship('kestrel', 'players', { ...armed, position: { q: -10, r: 7 }, facing: 'ne' }),
    ship('shrike', 'raiders', { name: 'Red Shrike', position: { q: 11, r: -9 }, facing: 'sw' }),
  ],
}

/** Two ships in open space, under any names. */
export const duel = (name = 'Kestrel', title = 'A duel'): ScenarioInput => ({
  name: title,
  ships: [
    ship('kestrel', 'players', { name, position: { q: 0, r: 0 }, facing: 'n' }),
    ship('shrike', 'raiders', { name: 'Red Shrike', hull: 77, position: { q: 0, r: -9 }, facing: 's' }),
  ],
})

export function played(scenario: ScenarioInput, seed = 'report', rounds = 12): Encounter {
  const encounter = createEncounter(scenario, { seed })
  playOut(encounter, { rounds })
  return encounter
}

export const EXAMPLES = readdirSync('examples').filter((name) => name.endsWith('.yaml'))

/** One of the examples, flown to its end. */
export const example = (name: string): Encounter =>
  played(readScenario(readFileSync(`examples/${name}`, 'utf8')).scenario, 'report', 40)

export const eventsIn = ({ entries }: Log) => entries.flatMap(({ events }) => events)

/** Four ships with pop guns circle and shoot among the storms until the log holds some number of events. */
export function longBattle(events = 100_000): Encounter {
  const weapons = [{ id: 'gun', arc: 'turret', range: 'long', damage: '1d4' }] as const
  const ships = squallLine.ships.map((each) => ({ ...each, hull: 10_000, weapons: [...weapons] }))
  const encounter = createEncounter({ ...squallLine, ships }, { seed: 'report' })
  let logged = 0
  const send = (command: Command) => {
    const result = encounter.dispatch(command)
    if (result.ok) logged += result.events.length
    return result.ok
  }
  while (logged < events) {
    const { turn, phase, roster } = encounter.state
    if (phase === 'gunnery') {
      for (const [index, id] of roster.entries())
        send({ type: 'shoot', ship: id, weapon: 'gun', target: roster[(index + 2) % 4] ?? id })
    }
    const moved = turn
      ? ['FRFRFR', ''].some((path) => send({ type: 'fly', ship: turn, path }))
      : send({ type: 'advance' })
    if (!moved) throw new Error(`The battle stuck after ${logged} events.`)
  }
  send({ type: 'end' })
  return encounter
}
