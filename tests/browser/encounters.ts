import { createEncounter, type Encounter, playOut } from '@aerobrake/core'
import type { Log, ScenarioInput, ShipInput } from '@aerobrake/events'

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

/** Four ships among storms: the picture in the README. */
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

export const eventsIn = ({ entries }: Log) => entries.flatMap(({ events }) => events)

/** The squall line with hulls that last, for a log of over 100,000 events. */
export const longBattle = (): Encounter =>
  played(
    { ...squallLine, ships: squallLine.ships.map((each) => ({ ...each, hull: 10_000 })) },
    'report',
    1500,
  )
