import type { NeededRoll, Result } from '@aerobrake/core'
import type { Command } from '@aerobrake/events'
import type { Game } from './game.ts'

export type Faces = NonNullable<Command['dice']>

export const rolledForYou = ({ count }: NeededRoll): Faces => Array.from({ length: count }, () => 'auto')

/** Dispatches a command, again and again with more faces for as long as table dice are called for. */
export async function dispatchWithDice(
  { encounter }: Game,
  command: Command,
  facesFor: (roll: NeededRoll) => Faces | Promise<Faces>,
): Promise<Result> {
  let result = encounter.dispatch(command)
  let dice: Faces = command.dice ?? []
  while (!result.ok && result.error.roll) {
    dice = [...dice, ...(await facesFor(result.error.roll))]
    result = encounter.dispatch({ ...command, dice })
  }
  return result
}
