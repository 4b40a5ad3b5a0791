import {
  chanceToReach,
  incrementsAt,
  isGun,
  RANGE_INCREMENT,
  type Rulebook,
  rangePenalty,
  SECTORS,
  whySpared,
} from '@aerobrake/core'
import { ARCS, type Arc, type Weapon } from '@aerobrake/events'
import { defenseAgainst, hitWorth, usualHit } from '../bridge/arsenal.ts'
import { type Bridge, type Foe, seatedAs } from '../bridge/bridge.ts'

/** The damage to expect at a range, for each sector that the target may lie in. */
type Firepower = (hexes: number) => readonly number[]

/** How an unscanned ship's guns are taken to lie. */
const USUAL_ARCS = { forward: 1, port: 0.6, starboard: 0.6, aft: 0.3 }
const SECTOR_ARCS = SECTORS.map((arcs) => arcs.map((arc) => ARCS.indexOf(arc)))

/** A measure of each arc, for each sector. On a border, the greater counts. */
export function bySector(measure: (arc: Arc) => number): number[] {
  const measures = ARCS.map(measure)
  return SECTOR_ARCS.map((arcs) => arcs.reduce((most, arc) => Math.max(most, measures[arc] ?? 0), 0))
}

const reaches = (rules: Rulebook, weapon: Weapon, arc: Arc, hexes: number): boolean =>
  (weapon.arc === arc || weapon.arc === 'turret') &&
  hexes <= rules.weapon(weapon).reach &&
  isGun(rules, weapon)

/** Each gunner takes the best weapon left, and one more may be fired at will. */
export function ownFirepower(bridge: Bridge, foe: Foe): Firepower {
  const { rules, ship, weapons } = bridge
  const gunners = seatedAs(ship, 'gunner')
  const shots = Math.max(1, gunners.length)
  const gunnery = (gunners[0]?.skills.gunnery ?? 0) + ship.stats.computer.bonus

  const expected = (weapon: Weapon, hexes: number) => {
    const chance = chanceToReach(
      defenseAgainst(bridge, weapon, foe),
      gunnery + rangePenalty(weapon.range, hexes).value,
    )
    return foe.basics && whySpared(rules, weapon, foe.basics.size)
      ? 0
      : hitWorth(rules, weapon) * Math.max(0.05, chance)
  }
  return byBand(weapons, (hexes) =>
    bySector((arc) =>
      weapons
        .filter((weapon) => reaches(rules, weapon, arc, hexes))
        .map((weapon) => expected(weapon, hexes))
        .sort((a, b) => b - a)
        .reduce((sum, damage, index) => sum + damage * (index < shots ? 1 : index === shots ? 0.3 : 0), 0),
    ),
  )
}

/** The guns that scans have found, and usual ones until they are all known. One yet to move will turn its best. */
export function enemyFirepower({ rules, ship }: Bridge, foe: Foe, hasMoved: boolean): Firepower {
  const chance = (steps: number) => Math.max(0.05, 0.65 - 0.1 * steps)
  const fromArc = (arc: Arc, hexes: number) =>
    Math.max(
      foe.cargo === undefined ? USUAL_ARCS[arc] * usualHit(ship) * chance(Math.ceil(hexes / 10)) : 0,
      ...foe.weapons.map((gun) =>
        reaches(rules, gun, arc, hexes) ? hitWorth(rules, gun) * chance(incrementsAt(gun.range, hexes)) : 0,
      ),
    )
  return byBand(foe.weapons, (hexes) => {
    const firepower = bySector((arc) => fromArc(arc, hexes))
    return hasMoved ? firepower : firepower.fill(Math.max(...firepower))
  })
}

/** Every range increment is a whole number of short ones, so each band of those is worked out once. Melee has its own. */
function byBand(weapons: readonly Weapon[], firepower: Firepower): Firepower {
  const known: (readonly number[])[] = []
  const adjacent = weapons.some(({ melee }) => melee) ? firepower(1) : undefined
  return (hexes) => {
    if (adjacent && hexes <= 1) return adjacent
    const band = incrementsAt('short', hexes)
    known[band] ??= firepower(band * RANGE_INCREMENT.short)
    return known[band]
  }
}
