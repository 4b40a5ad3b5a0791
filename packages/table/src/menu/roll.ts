import type { NeededRoll } from '@aerobrake/core'
import { crewTitle, type State, shipName, signed } from '@aerobrake/events'
import { diceName, spoken } from './words.ts'

/** A roll that is asked for with real dice, in words. */
export interface RollWords {
  /** `Kestrel's pilot Vey`, or `Kestrel`. Empty for a roll of the world's own. */
  readonly who: string
  /** `1d20`. */
  readonly dice: string
  /** `helm order`. */
  readonly purpose: string
  /** What the engine adds, such as `+10`. Left out if nothing. */
  readonly bonus?: string
  /** The parts of the bonus: `+12 piloting`, `-2 obfuscation`. */
  readonly parts: readonly string[]
}

export function rollWords(
  state: State,
  { rule, ship, crew, count, sides, modifiers }: NeededRoll,
): RollWords {
  const bonus = modifiers.reduce((sum, { value }) => sum + value, 0)
  return {
    who: ship === undefined ? '' : crew === undefined ? shipName(state, ship) : crewTitle(state, ship, crew),
    dice: diceName(count, sides),
    purpose: spoken(rule),
    bonus: bonus === 0 ? undefined : signed(bonus),
    parts: modifiers.map(({ source, value }) => `${signed(value)} ${spoken(source)}`),
  }
}
