import { autopilot } from '@aerobrake/autopilot'
import type { Command } from '@aerobrake/events'
import { rolledForYou } from '@aerobrake/table'
import type { Game } from './game.ts'

function nextCommand({ encounter, flown }: Game): Command | undefined {
  // The GM may have removed a side's last ship.
  for (const side of encounter.state.sides) {
    const command = flown.includes(side) ? autopilot(encounter, { side }) : undefined
    if (command) return command
  }
  return undefined
}

/** Plays for the autopilot's sides until they wait on somebody else. Unlike a table, a pipe cannot stop it to ask for dice. */
export function flyAutopilot(game: Game): void {
  for (let command = nextCommand(game); command; ) {
    const result = game.encounter.dispatch(command)
    if (result.ok) command = nextCommand(game)
    else if (result.error.roll)
      command = { ...command, dice: [...(command.dice ?? []), ...rolledForYou(result.error.roll)] }
    else throw new Error(`the autopilot's ${command.type} was refused: ${result.error.message}`)
  }
}
