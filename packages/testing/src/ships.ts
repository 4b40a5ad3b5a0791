import type { ShipInput } from '@aerobrake/events'

/** A plain tier 4 ship with a pilot and no shields or weapons. A test overrides what it is about. */
export const testShip = (overrides: Partial<ShipInput> = {}): ShipInput => ({
  id: 'kestrel',
  side: 'players',
  tier: 4,
  size: 'medium',
  speed: 8,
  maneuverability: 'good',
  hull: 100,
  ac: 15,
  tl: 15,
  position: { q: 0, r: 0 },
  facing: 'n',
  crew: [{ id: 'pilot', role: 'pilot' }],
  ...overrides,
})
