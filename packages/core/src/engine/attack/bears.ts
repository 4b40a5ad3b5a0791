import type { Arc, Weapon } from '@aerobrake/events'
import { areNeighbours } from '../hex/arcs.ts'
import type { Rulebook } from '../rule/rulebook.ts'

/** Whether a gun's arc and reach take in a hex that lies in some arcs. It needs no target, so it serves for a plan. */
export function bears(rules: Rulebook, weapon: Weapon, arcs: readonly Arc[], hexes: number): boolean {
  const { reach, nextArc, usedBy } = rules.weapon(weapon)
  const covers = (arc: Arc) =>
    weapon.arc === 'turret' || weapon.arc === arc || (nextArc !== undefined && areNeighbours(weapon.arc, arc))
  return !usedBy && hexes <= reach && arcs.some(covers)
}
