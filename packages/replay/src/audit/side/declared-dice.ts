import { ENGINE, type Rulebook } from '@aerobrake/core'
import type { Roll, State } from '@aerobrake/events'

/** The dice that a roll's rule always takes, where the rule says. A check may go without its die. */
export function declaredDice(
  state: State,
  rules: Rulebook,
  roll: Roll,
  isOwn: boolean,
): { count: number; sides: number } | undefined {
  const { check, sides, of } = rules.rolls.get(roll.rule) ?? {}
  const ship = isOwn ? state.ships[roll.ship ?? ''] : undefined
  if (typeof sides === 'number') return { count: 1, sides }
  if (sides) return ship && { count: 1, sides: sides(ship) }
  if (roll.rule === ENGINE.damage) {
    const weapon = ship?.stats.weapons.find(({ id }) => id === roll.weapon)
    return weapon && rules.weapon(weapon).dice
  }
  // A house rule may roll other dice under its check's name.
  return check && of && rules.book.includes(of)
    ? { count: Math.min(1, roll.faces.length), sides: 20 }
    : undefined
}
