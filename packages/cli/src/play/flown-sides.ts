import { autopilot, type NeededRoll, type Result } from '@aerobrake/core'
import type { Command } from '@aerobrake/events'
import type { Game } from './game.ts'

export type Faces = readonly (number | 'auto')[]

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

function nextCommand({ encounter, flown }: Game): Command | undefined {
  // The GM may have removed a side's last ship.
  for (const side of encounter.state.sides) {
    const command = flown.includes(side) ? autopilot(encounter, { side }) : undefined
    if (command) return command
  }
  return undefined
}

/** Plays for the autopilot's sides until they wait on somebody else. */
export async function flyAutopilot(game: Game): Promise<void> {
  for (let command = nextCommand(game); command; command = nextCommand(game)) {
    const result = await dispatchWithDice(game, command, rolledForYou)
    if (!result.ok) throw new Error(`the autopilot's ${command.type} was refused: ${result.error.message}`)
  }
}
