import type { Arc, Ship } from '@aerobrake/events'
import { arcsToward, SECTORS, sectorToward } from '../../hex/arcs.ts'
import { ahead, distance } from '../../hex/geometry.ts'
import { appeal, usualHit } from '../arsenal.ts'
import type { Bridge, Foe, Pose } from '../bridge.ts'
import { bandOf, enemyFirepower, mostOf, ownFirepower, strongest } from './firepower.ts'

interface Trade {
  readonly dealt: number
  readonly taken: number
}

/** The fire that a ship can expect to give and take in the coming gunnery phase. */
interface Exchange {
  at(pose: Pose): Trade
  /** The most that it could deal from anywhere. */
  readonly ceiling: number
  /** Its strongest arc, or one nearly as strong, holds the nearest enemy. */
  bears(pose: Pose): boolean
}

/** Only the nearest enemies are weighed. */
const WATCHED = 3
/** How much of a hit counts when shields stop it all. */
const SHIELDED = 0.55
/** How much the damage dealt, and the damage taken, count. */
const FIGHTING = { zeal: 1, caution: 0.5 }
const AVOIDING = { zeal: 0.3, caution: 1 }

export function exchangeFor(bridge: Bridge): Exchange {
  const { state, ship, weapons, foes } = bridge
  const { zeal, caution } = bridge.tactic === 'fight' ? FIGHTING : AVOIDING
  const hit = usualHit(ship)
  const bite = (shields: number) => 1 - (1 - SHIELDED) * Math.min(1, shields / hit)
  const duels = foes.slice(0, WATCHED).map((foe) => {
    const hasMoved = state.helmOrder.indexOf(foe.id) < state.helmOrder.indexOf(ship.id)
    const ours = ownFirepower(ship, weapons, foe)
    const theirs = enemyFirepower(ship, foe, hasMoved)
    const shields = hasMoved ? foe.defenses?.shields : undefined
    const pose = hasMoved ? foe.place : likelyPose(ship, foe)
    const tradeAt = byBearing(pose, (ourArcs, theirArcs, hexes) => ({
      dealt:
        mostOf(ourArcs, (arc) => ours(arc, hexes)) *
        mostOf(theirArcs, (arc) => bite(shields?.[arc] ?? hit / 2)) *
        appeal(foe),
      taken:
        mostOf(theirArcs, (arc) => theirs(arc, hexes)) * mostOf(ourArcs, (arc) => bite(ship.shields[arc])),
    }))
    return { pose, ours, tradeAt, pointBlank: appeal(foe) * strongest(ours, 1) }
  })

  return {
    ceiling: zeal * Math.max(0, ...duels.map(({ pointBlank }) => pointBlank)),
    at(pose) {
      let dealt = 0
      let taken = 0
      for (const { tradeAt } of duels) {
        const trade = tradeAt(pose)
        dealt = Math.max(dealt, trade.dealt)
        taken += trade.taken
      }
      return { dealt: dealt * zeal, taken: taken * caution }
    },
    bears(pose) {
      const [duel] = duels
      if (!duel) return false
      const hexes = distance(pose.position, duel.pose.position)
      const most = strongest(duel.ours, hexes)
      return arcsToward(pose, duel.pose.position).some((arc) => duel.ours(arc, hexes) >= 0.8 * most)
    },
  }
}

/** An enemy that has yet to move is taken to come on a little way. */
function likelyPose(ship: Ship, { place: { position, facing } }: Foe): Pose {
  return { position: ahead(position, facing, Math.min(3, distance(ship.position, position) >> 1)), facing }
}

/** Hundreds of destinations share a few dozen bearings on an enemy, so each of those is worked out once. */
function byBearing(
  enemy: Pose,
  tradeFor: (ourArcs: readonly Arc[], theirArcs: readonly Arc[], hexes: number) => Trade,
): (pose: Pose) => Trade {
  const known: Trade[] = []
  return (pose) => {
    const hexes = distance(pose.position, enemy.position)
    const ours = sectorToward(pose, enemy.position)
    const theirs = sectorToward(enemy, pose.position)
    const bearing = (bandOf(hexes) * SECTORS.length + ours) * SECTORS.length + theirs
    known[bearing] ??= tradeFor(SECTORS[ours] ?? [], SECTORS[theirs] ?? [], hexes)
    return known[bearing]
  }
}
