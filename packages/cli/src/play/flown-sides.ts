import { autopilot } from '@aerobrake/autopilot'
import type { Command } from '@aerobrake/events'
import { dispatchWithDice, rolledForYou } from './dispatch-with-dice.ts'
import type { Game } from './game.ts'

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
