import { ENGINE, handlingOf, type Rulebook } from '@aerobrake/core'
import type { Roll, State } from '@aerobrake/events'
import { describeDifference, describeRoll, otherDice } from '../difference.ts'
import type { Finding } from '../finding.ts'
import type { ProofPart } from '../parts.ts'
import type { Reader } from './reader.ts'

/** What a side can check of any roll without knowing what called for it: its dice, and the defence that an enemy fires at. */
export function checkAlone(
  reader: Reader,
  rules: Rulebook,
  roll: Roll,
): ProofPart[] | Omit<Finding, 'entry'> {
  const { state } = reader
  const isOwn = reader.owns(roll.ship)
  const byTheBook = state.houseRules.length === 0
  const forged = (why: string) => ({
    kind: 'forged-die' as const,
    roll: roll.roll,
    message: `${describeRoll(state, roll)} ${why}.`,
  })
  if (byTheBook && !rules.rolls.has(roll.rule)) return forged('is one that no rule calls for')

  const dice = declaredDice(state, rules, roll, isOwn)
  if (!dice) return []
  if (dice.count !== roll.faces.length || dice.sides !== roll.sides) return forged(otherDice(roll, dice))

  // A house rule may aim a weapon at the other defence.
  const target =
    byTheBook &&
    !isOwn &&
    roll.rule === ENGINE.attack &&
    reader.owns(roll.target) &&
    state.ships[roll.target ?? '']
  if (!target) return ['dice']
  const dc = handlingOf(target)[roll.tracking ? 'tl' : 'ac']
  return roll.dc === dc ? ['dice', 'needed'] : describeDifference(state, roll, { ...roll, dc })
}

/** The dice that a roll's rule always takes, where the rule says. A check may go without its die. */
function declaredDice(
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
