import type { Ship } from '@aerobrake/events'
import type { Rulebook } from '../rule/rulebook.ts'
import type { Incoming } from '../rule/weapon.ts'
import { handlingOf } from '../ships/handling.ts'

/** The AC or TL that one attack has to reach. */
export function defenseAgainst(rules: Rulebook, target: Ship, incoming: Incoming): number {
  let total = handlingOf(target)[incoming.defense]
  for (const defends of rules.hooks.defends) total += defends(target, incoming, rules)
  return total
}
