import type { ScenarioInput } from '@aerobrake/events'
import fc from 'fast-check'

/** A change to a valid scenario that leaves it valid. */
export type Refit = (scenario: ScenarioInput) => ScenarioInput
export type GeneratedShip = ScenarioInput['ships'][number]

export const between = (min: number, max: number) => fc.integer({ min, max })
export const oneOf = <Item>(items: readonly Item[]) => fc.constantFrom(...items)
export const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 })

/** Draws something for each ship, and lays what `change` makes of it over the ship. */
export const refitShips = <Drawn>(
  drawn: fc.Arbitrary<Drawn>,
  change: (ship: GeneratedShip, drawn: Drawn) => Partial<GeneratedShip>,
): fc.Arbitrary<Refit> =>
  fc.array(drawn, { minLength: 4, maxLength: 4 }).map((draws) => (scenario) => ({
    ...scenario,
    ships: scenario.ships.map((ship, index) => {
      const draw = draws[index % draws.length]
      return draw === undefined ? ship : { ...ship, ...change(ship, draw) }
    }),
  }))
