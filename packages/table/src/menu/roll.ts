import type { NeededRoll } from '@aerobrake/core'
import { counted, crewTitle, type DieEntered, type State, shipName, signed } from '@aerobrake/events'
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
  /** What to enter, as a sentence. */
  readonly wanted: string
}

export function rollWords(
  state: State,
  { rule, ship, crew, count, sides, modifiers, eachFace }: NeededRoll,
): RollWords {
  const bonus = modifiers.reduce((sum, { value }) => sum + value, 0)
  return {
    who: ship === undefined ? '' : crew === undefined ? shipName(state, ship) : crewTitle(state, ship, crew),
    dice: diceName(count, sides),
    purpose: spoken(rule),
    bonus: bonus === 0 ? undefined : signed(bonus),
    parts: modifiers.map(({ source, value }) => `${signed(value)} ${spoken(source)}`),
    wanted:
      count === 1
        ? 'The face, with no bonus.'
        : eachFace
          ? 'Each face, since a rule reads them singly.'
          : 'The total of the dice, or each face.',
  }
}

export const rolledForYou = ({ count }: NeededRoll): DieEntered[] =>
  Array.from({ length: count }, () => 'auto')

/** Some numbers as the answer to a roll, or what is wrong with them. One number for several dice is their total. */
export function diceFrom(
  { count, sides, eachFace }: NeededRoll,
  numbers: readonly number[],
): { dice: DieEntered[]; fault?: undefined } | { dice?: undefined; fault: string } {
  const isWithin = (least: number, most: number) =>
    numbers.every((number) => Number.isInteger(number) && number >= least && number <= most)
  const [total] = numbers
  if (count > 1 && !eachFace && total !== undefined && numbers.length === 1)
    return isWithin(count, count * sides)
      ? { dice: [{ total }] }
      : { fault: `${diceName(count, sides)} comes to between ${count} and ${count * sides}.` }
  if (numbers.length !== count) return { fault: `This roll needs ${counted(count, 'face')}.` }
  return isWithin(1, sides) ? { dice: [...numbers] } : { fault: `A d${sides} shows 1 to ${sides}.` }
}
