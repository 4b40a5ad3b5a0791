import { ahead, distance, sectorToward, whyOutOfSight } from '@aerobrake/core'
import type { Ship, Weapon } from '@aerobrake/events'
import { appeal, usualHit } from '../bridge/arsenal.ts'
import type { Bridge, Foe, Pose } from '../bridge/bridge.ts'
import { bySector, enemyFirepower, ownFirepower } from './firepower.ts'
import { screenFor } from './screen.ts'

/** The fire that a ship can expect to give and take in the coming gunnery phase. */
interface Exchange {
  at(pose: Pose): { dealt: number; taken: number }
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
  const { state, ship, foes } = bridge
  const { zeal, caution } = bridge.tactic === 'fight' ? FIGHTING : AVOIDING
  const hit = usualHit(ship)
  const bite = (shields: number) => 1 - (1 - SHIELDED) * Math.min(1, shields / hit)
  const duels = foes.slice(0, WATCHED).map((foe) => {
    const hasMoved = state.helmOrder.indexOf(foe.id) < state.helmOrder.indexOf(ship.id)
    const ours = ownFirepower(bridge, foe)
    const shields = hasMoved ? foe.defenses?.shields : undefined
    const pose = hasMoved ? foe.place : likelyPose(ship, foe)
    return {
      pose,
      isScreened: screenFor(bridge, { position: pose.position, layer: foe.place.layer }),
      ours,
      theirs: enemyFirepower(bridge, foe, hasMoved),
      opening: bySector((arc) => bite(shields?.[arc] ?? hit / 2)),
      appeal: appeal(foe),
    }
  })
  const exposure = bySector((arc) => bite(ship.shields[arc]))
  const pointBlank = duels.map(({ ours, appeal }) => appeal * Math.max(...ours(1)))

  return {
    ceiling: zeal * Math.max(0, ...pointBlank),
    at(pose) {
      let dealt = 0
      let taken = 0
      for (const duel of duels) {
        if (duel.isScreened?.(pose.position)) continue
        if (state.hazards && isScreened(bridge, pose, duel.pose)) continue
        const hexes = distance(pose.position, duel.pose.position)
        const facing = sectorToward(pose, duel.pose.position)
        const faced = sectorToward(duel.pose, pose.position)
        dealt = Math.max(dealt, (duel.ours(hexes)[facing] ?? 0) * (duel.opening[faced] ?? 0) * duel.appeal)
        taken += (duel.theirs(hexes)[faced] ?? 0) * (exposure[facing] ?? 0)
      }
      return { dealt: dealt * zeal, taken: taken * caution }
    },
    bears(pose) {
      const [duel] = duels
      if (!duel || duel.isScreened?.(pose.position)) return false
      const firepower = duel.ours(distance(pose.position, duel.pose.position))
      return (firepower[sectorToward(pose, duel.pose.position)] ?? 0) >= 0.8 * Math.max(...firepower)
    },
  }
}

/** Whether something between two places, such as an asteroid, keeps all of a ship's weapons from firing. */
function isScreened(bridge: Bridge, from: Pose, to: Pose): boolean {
  const ship = { ...bridge.ship, position: from.position }
  const target = { position: to.position, layer: ship.layer }
  const isBarred = (weapon: Weapon) => whyOutOfSight(bridge, ship, { weapon, target, close: false })
  return bridge.weapons.length > 0 && bridge.weapons.every(isBarred)
}

/** An enemy that has yet to move is taken to come on a little way. */
function likelyPose(ship: Ship, { place: { position, facing } }: Foe): Pose {
  return { position: ahead(position, facing, Math.min(3, distance(ship.position, position) >> 1)), facing }
}
