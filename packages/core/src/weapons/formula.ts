import { type DamageFormula, parseDamage, type Weapon } from '@aerobrake/events'

const formulas = new WeakMap<Weapon, DamageFormula>()

/** The dice that a weapon rolls, doubled if it is linked. An EMP weapon rolls none. */
export function formulaOf(weapon: Weapon): DamageFormula | undefined {
  const known = formulas.get(weapon)
  if (known || weapon.emp) return known
  const single = parseDamage(weapon.damage)
  const formula =
    single && weapon.linked ? { ...single, count: 2 * single.count, plus: 2 * single.plus } : single
  if (formula) formulas.set(weapon, formula)
  return formula
}

/** A weapon's mean damage. */
export function averageDamage(weapon: Weapon): number {
  const formula = formulaOf(weapon)
  return formula ? ((formula.count * (formula.sides + 1)) / 2 + formula.plus) * formula.times : 0
}
