import { heading } from '@aerobrake/core'
import type { EventOf, Hex } from '@aerobrake/events'
import { mix } from '../svg/point.ts'

/** Where a ship is drawn. It may be between hexes. */
export interface Pose {
  readonly position: Hex
  /** Clockwise from north. */
  readonly degrees: number
}

const TURNS = new Map([
  ['L', -60],
  ['R', 60],
])

/** A move's poses, hex by hex. Its event gives only the last facing, so the path is read backwards from that. */
function posesOf({ from, hexes, facing, path = '' }: EventOf<'moved'>): Pose[] {
  let degrees = 60 * heading(facing)
  const turnsInEachHex = path.split('F')
  return (from ? [from, ...hexes] : [])
    .map((position, index) => ({ position, turns: turnsInEachHex[index] ?? '' }))
    .toReversed()
    .flatMap(({ position, turns }) => {
      const leaving = { position, degrees }
      for (const letter of turns) degrees -= TURNS.get(letter) ?? 0
      return degrees === leaving.degrees ? [leaving] : [leaving, { position, degrees }]
    })
    .toReversed()
}

/** The poses that some moves take a ship through, unless they do not lead to where it now is. */
export function flightOf(moves: readonly EventOf<'moved'>[], { q, r }: Hex): Pose[] {
  const poses = moves.flatMap(posesOf)
  const end = poses.at(-1)?.position
  return end?.q === q && end.r === r ? poses : []
}

/** The pose a share of the way through a flight. */
export function poseAlong(flight: readonly Pose[], share: number): Pose | undefined {
  const steps = share * (flight.length - 1)
  const [from, to] = flight.slice(Math.floor(steps), Math.floor(steps) + 2)
  if (!from || !to) return undefined
  const part = steps % 1
  const turn = to.degrees - from.degrees
  return {
    position: { q: mix(from.position.q, to.position.q, part), r: mix(from.position.r, to.position.r, part) },
    degrees: from.degrees + part * (turn - 360 * Math.round(turn / 360)),
  }
}
