import type { NeededRoll } from '@aerobrake/core'
import type { DieEntered, State } from '@aerobrake/events'
import { diceFrom, phrases, rolledForYou, rollWords } from '@aerobrake/table'
import { ask } from './ask.ts'

const numbersIn = (typed: string): number[] =>
  typed
    .split(/[\s,+]+/)
    .filter(Boolean)
    .map(Number)

/** Asks for the faces of physical dice, or their total. */
export async function askDice(state: State, roll: NeededRoll): Promise<DieEntered[]> {
  const { who, dice, purpose, bonus, wanted } = rollWords(state, roll)
  const read = (typed: string) => (typed ? diceFrom(roll, numbersIn(typed)) : { dice: rolledForYou(roll) })
  const typed = await ask(`Roll ${dice} for ${purpose} (${phrases([who, bonus && `${bonus} is added`])})`, {
    placeholder: `${wanted} Enter rolls for you.`,
    fault: (answer) => read(answer).fault,
  })
  return read(typed).dice ?? []
}
