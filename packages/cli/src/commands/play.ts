import { failureOf } from '../errors/failure.ts'
import { type GameOptions, openGame } from '../play/game.ts'
import { printJson, printNotes } from '../terminal/output.ts'
import type { PrintOptions } from './options.ts'

export async function play(path: string, options: GameOptions & PrintOptions): Promise<void> {
  if (process.stdin.isTTY && process.stdout.isTTY && !options.json) {
    const { playOnTerminal } = await import('../play/terminal.ts')
    return playOnTerminal(openGame(path, options))
  }
  const { playOnPipe } = await import('../play/pipe.ts')
  try {
    const game = openGame(path, options)
    if (game.path !== (options.out ?? path)) printNotes([`the game is saved in ${game.path}`])
    await playOnPipe(game)
  } catch (error) {
    // The program at the other end expects a line of JSON, whether or not it asked with --json.
    if (!options.json) printJson({ ok: false, error: failureOf(error) })
    throw error
  }
}
