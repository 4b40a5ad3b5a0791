import { counted, formatTier, type Ship } from '@aerobrake/events'

/**
 * The phrases that are written into events. The audit compares them and receipts hash them, so none may ever change.
 * Add no more: a new rule logs facts, and keeps its words in its own file.
 */
export const LOGGED = {
  // Why a die did not decide.
  emptySeat: 'empty seat',
  natural: (face: number) => `natural ${face}`,
  wrecked: 'wrecked system',
  disabled: 'disabled',
  tooFewCrew: 'too few crew',
  flatFooted: 'flat-footed',
  outOfRange: 'out of sensor range',

  // The sums behind damage.
  multiplied: (total: number, times: number) => `${total} x ${times}`,
  byTier: (total: number, ship: Ship) => `${total} x ${tierOf(ship)}`,
  hexesByTier: (hexes: number, ship: Ship) => `${counted(hexes, 'hex', 'hexes')} x ${tierOf(ship)}`,
  overSafeSpeed: (excess: number, multiplier: number, ship: Ship) =>
    `${excess} over safe speed x ${multiplier} x ${tierOf(ship)}`,
  lessDR: (amount: number, dr: number) => `${amount} - DR ${dr}`,
  halfOf: (total: number) => `half of ${total}`,

  // What a crew is exposed to.
  toxicAir: 'toxic air',
  criticalDamage: 'critical damage',
  acid: (breathes: boolean) => (breathes ? 'acid and smothering' : 'acid'),
  radiation: 'radiation',
  irradiated: (level: string, rounds: number, dc: number) =>
    `${level} radiation for ${counted(rounds, 'round')} (Fortitude DC ${dc})`,

  // Notes.
  nobodyExposed: 'Toxic air leaks in, but nobody aboard is exposed',
  driftBlocked: 'Another ship blocks the drift',
  beamMeets: (ship: Ship, hit: boolean) => `The beam ${hit ? 'also hits' : 'misses'} ${ship.name}`,
  beamStops: (ship: Ship) => `The beam stops short of ${ship.name}`,
  projectileLoses: (name: string) => `A projectile loses ${name}`,
  pulseBlocked: 'The shields block the pulse',
  waitEnds: 'The wait ends early: somebody has a decision to make',

  // Why a wait ended, after the ship's name.
  putOut: (status: string) => `is ${status}`,
  crashed: 'has crashed',
  found: 'has been found',
  outOfHiding: 'is out of hiding',
  hullDamaged: 'has taken hull damage',
  criticallyDamaged: 'has taken critical damage',
  breached: 'has a hull breach',
  inSpace: 'has reached space',
  freeToManeuver: 'is free to maneuver',
}

const tierOf = (ship: Ship): string => `tier ${formatTier(ship.stats.tier)}`
