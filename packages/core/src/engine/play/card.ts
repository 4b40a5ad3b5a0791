import type { Ship, State } from '@aerobrake/events'
import type { Rulebook } from '../rule/rulebook.ts'

/** What the rules have to say on a ship's card, beyond its figures and its effects. */
export const factsOf = (rules: Rulebook, ship: Ship, state: State): string[] =>
  rules.hooks.facts.flatMap((facts) => facts(ship, state))
