import { sameWord, type TypedScenario } from '@aerobrake/events'
import type { RuleNames } from '../book/rule-names.ts'

type Named = Pick<TypedScenario['ships'][number], 'crew' | 'weapons' | 'house' | 'orders'>

export const spelledAs = (known: readonly string[], typed: readonly string[] | undefined) =>
  typed?.map((name) => sameWord(name, known) ?? name)

export const withKindSpellings = (hazards: NonNullable<TypedScenario['hazards']>, names: RuleNames) =>
  hazards.map((hazard) => ({ ...hazard, kind: sameWord(hazard.kind, names.hazards) ?? hazard.kind }))

const keyedAs = (known: readonly string[], ratings: Named['house']) =>
  ratings &&
  Object.fromEntries(Object.entries(ratings).map(([key, rating]) => [sameWord(key, known) ?? key, rating]))

/** A ship with its checks and its house rules' keys as the rules spell them: `Lightning Dodge` is `lightning-dodge`. */
export function withRuleSpellings<Typed extends Named>(ship: Typed, names: RuleNames): Typed {
  const { weapons, house, orders } = ship
  return {
    ...ship,
    weapons: weapons.map((weapon) => ({ ...weapon, house: keyedAs(names.properties, weapon.house) })),
    house: keyedAs(names.systems, house),
    orders: orders && {
      ...orders,
      computer: spelledAs(names.calledChecks, orders.computer),
      demand: spelledAs(names.calledChecks, orders.demand),
    },
  }
}
