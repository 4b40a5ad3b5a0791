import { ARCS, type Arc, type Ship, sizeClass, type Weapon } from '@aerobrake/events'
import { chanceToReach } from '../../checks/odds.ts'
import { arcsToward } from '../../hex/arcs.ts'
import { ahead, distance } from '../../hex/geometry.ts'
import { RANGE_INCREMENT } from '../../ships/range.ts'
import { appeal, defenseAgainst, punch, usualHit } from '../arsenal.ts'
import { type Bridge, type Foe, type Pose, seatedAs } from '../bridge.ts'

/** The damage to expect from an arc at a range. */
type Firepower = (arc: Arc, hexes: number) => number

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
/** How an unscanned ship's guns are taken to lie. */
const USUAL_ARCS = { forward: 1, port: 0.6, starboard: 0.6, aft: 0.3 }
/** How much of a hit counts when shields stop it all. */
const SHIELDED = 0.55
const CAUTION = { fight: 0.5, other: 1 }
const ZEAL = { fight: 1, other: 0.3 }

export function exchangeFor(bridge: Bridge): Exchange {
  const { state, ship, weapons, foes } = bridge
  const mood = bridge.tactic === 'fight' ? 'fight' : 'other'
  const hit = usualHit(ship)
  const bite = (shields: number) => 1 - (1 - SHIELDED) * Math.min(1, shields / hit)
  const duels = foes.slice(0, WATCHED).map((foe) => {
    const hasMoved = state.helmOrder.indexOf(foe.id) < state.helmOrder.indexOf(ship.id)
    return {
      pose: hasMoved ? foe.place : likelyPose(ship, foe),
      ours: ownFirepower(ship, weapons, foe),
      theirs: enemyFirepower(ship, foe, hasMoved),
      shields: hasMoved ? foe.defenses?.shields : undefined,
      appeal: appeal(foe),
    }
  })

  const pointBlank = duels.map(({ ours, appeal }) => appeal * strongest(ours, 1))

  return {
    ceiling: ZEAL[mood] * Math.max(0, ...pointBlank),
    at(pose) {
      let dealt = 0
      let taken = 0
      for (const duel of duels) {
        const hexes = distance(pose.position, duel.pose.position)
        let given = 0
        let opening = 0
        let received = 0
        let exposure = 0
        for (const arc of arcsToward(pose, duel.pose.position)) {
          given = Math.max(given, duel.ours(arc, hexes))
          exposure = Math.max(exposure, bite(ship.shields[arc]))
        }
        for (const arc of arcsToward(duel.pose, pose.position)) {
          received = Math.max(received, duel.theirs(arc, hexes))
          opening = Math.max(opening, bite(duel.shields?.[arc] ?? hit / 2))
        }
        dealt = Math.max(dealt, given * opening * duel.appeal)
        taken += received * exposure
      }
      return { dealt: dealt * ZEAL[mood], taken: taken * CAUTION[mood] }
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

const strongest = (firepower: Firepower, hexes: number): number =>
  ARCS.reduce((most, arc) => Math.max(most, firepower(arc, hexes)), 0)

const increments = ({ range }: Weapon, hexes: number): number =>
  Math.max(1, Math.ceil(hexes / RANGE_INCREMENT[range]))

function reaches(weapon: Weapon, arc: Arc, hexes: number): boolean {
  const most = weapon.point !== undefined || weapon.line ? 1 : 10
  return (weapon.arc === arc || weapon.arc === 'turret') && increments(weapon, hexes) <= most
}

/** Each gunner takes the best weapon left, and one more may be fired at will. */
function ownFirepower(ship: Ship, weapons: readonly Weapon[], foe: Foe): Firepower {
  const gunners = seatedAs(ship, 'gunner')
  const shots = Math.max(1, gunners.length)
  const gunnery = (gunners[0]?.skills.gunnery ?? 0) + ship.stats.computer.bonus
  const isSmall = foe.basics && sizeClass(foe.basics.size) <= sizeClass('small')
  const expected = (weapon: Weapon, hexes: number) => {
    const chance = chanceToReach(
      defenseAgainst(weapon, ship, foe),
      gunnery + 2 - 2 * increments(weapon, hexes),
    )
    return isSmall && weapon.class === 'capital' ? 0 : punch(weapon) * Math.max(0.05, chance)
  }
  return byBand((arc, hexes) =>
    weapons
      .filter((weapon) => reaches(weapon, arc, hexes))
      .map((weapon) => expected(weapon, hexes))
      .sort((a, b) => b - a)
      .reduce((sum, damage, index) => sum + damage * (index < shots ? 1 : index === shots ? 0.3 : 0), 0),
  )
}

/** The guns that scans have found, and usual ones until they are all known. One yet to move will turn its best. */
function enemyFirepower(ship: Ship, foe: Foe, hasMoved: boolean): Firepower {
  const chance = (steps: number) => Math.max(0.05, 0.65 - 0.1 * steps)
  const fromArc: Firepower = (arc, hexes) =>
    Math.max(
      foe.cargo === undefined ? USUAL_ARCS[arc] * usualHit(ship) * chance(Math.ceil(hexes / 10)) : 0,
      ...foe.weapons.map((gun) =>
        reaches(gun, arc, hexes) ? punch(gun) * chance(increments(gun, hexes)) : 0,
      ),
    )
  return byBand(hasMoved ? fromArc : (_, hexes) => strongest(fromArc, hexes))
}

/** Every range increment is a whole number of short ones, so each band of those is worked out once. */
function byBand(firepower: Firepower): Firepower {
  const known: Record<Arc, number[]> = { forward: [], port: [], starboard: [], aft: [] }
  return (arc, hexes) => {
    const band = Math.max(1, Math.ceil(hexes / RANGE_INCREMENT.short))
    known[arc][band] ??= firepower(arc, band * RANGE_INCREMENT.short)
    return known[arc][band]
  }
}
