import type { Hex, ShipInput } from '@aerobrake/events'
import { narrate } from '@aerobrake/replay'
import { given, type Scene } from '@aerobrake/testing'
import { placedOn } from '../../engine/ships/placed.ts'
import { ADVANCE, GUNNER, gun, kestrel, PILOT } from '../combat/skirmish.fixture.ts'
import { hexName } from '../text.ts'

type WeaponInput = Parameters<typeof gun>[0]

export const SCIENTIST = { id: 'sci', role: 'science-officer' } as const

/** An aft rack of three mines, whose one die is their damage. */
export const rack = (overrides: WeaponInput = {}) => gun({ id: 'rack', arc: 'aft', mine: 3, ...overrides })

/** The kestrel, far off, with mines already laid. */
export const minelayer = (hexes: Hex[], weapon: WeaponInput = {}, overrides: Partial<ShipInput> = {}) =>
  kestrel({
    position: { q: 10, r: 0 },
    weapons: [rack(weapon)],
    minefields: [{ weapon: 'rack', hexes }],
    ...overrides,
  })

/** The kestrel's turn, before any other piloted ship's. */
export const kestrelFirst = (own: Partial<ShipInput>, ...others: ShipInput[]): Scene =>
  given({ ships: [kestrel({ crew: [PILOT, GUNNER], ...own }), ...others] }).when(ADVANCE, {
    'kestrel/helm-order': 1,
    ...Object.fromEntries(
      others
        .filter(({ crew }) => crew?.some(({ role }) => role === 'pilot'))
        .map(({ id }) => [`${id}/helm-order`, 20]),
    ),
  })

/** The hexes of all that is on the map. */
export const laid = ({ state }: Scene): string[] => placedOn(state).map(({ position }) => hexName(position))

/** The last entry in words, for the host or a side. */
export function told({ encounter }: Scene, side?: string): string {
  const { log } = side ? encounter.as(side) : encounter
  return narrate(log, { from: log.entries.length })
    .map(({ text }) => text)
    .join('\n')
}

export const awaited = ({ encounter }: Scene): string[] => encounter.waitingOn().map(({ crew }) => crew)
