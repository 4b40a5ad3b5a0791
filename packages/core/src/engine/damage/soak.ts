import { ARCS, type Arc, type Shields, type Ship } from '@aerobrake/events'
import type { Blow, Shares, Soak } from '../rule/damage.ts'

export const totalOf = ({ forward = 0, port = 0, starboard = 0, aft = 0 }: Shares): number =>
  forward + port + starboard + aft

/** A figure for each quadrant that has a share. Those that come to nothing are left out. */
export function eachShare(shares: Shares, figure: (share: number, arc: Arc) => number): Shares {
  const figures: Partial<Record<Arc, number>> = {}
  for (const arc of ARCS) {
    const share = shares[arc]
    const value = share === undefined ? 0 : figure(share, arc)
    if (value > 0) figures[arc] = value
  }
  return figures
}

/** Points by quadrant, less some losses, and never below 0. */
export function less(points: Shields, losses: Shares): Shields {
  const left = { ...points }
  for (const arc of ARCS) left[arc] = Math.max(0, points[arc] - (losses[arc] ?? 0))
  return left
}

/** What ordinary shields make of a blow. */
export function soak(
  { shields }: Ship,
  { halvedByShields, pierces = 0 }: Blow,
  shares: Shares,
): Required<Omit<Soak, 'stop'>> {
  const perPoint = halvedByShields ? 2 : 1
  const soaked = eachShare(shares, (share, arc) => Math.min(share - pierces, shields[arc] * perPoint))
  return {
    passed: eachShare(shares, (share, arc) => share - (soaked[arc] ?? 0)),
    drained: eachShare(soaked, (points) => Math.floor(points / perPoint)),
  }
}
