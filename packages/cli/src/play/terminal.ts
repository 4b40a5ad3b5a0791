import { type NeededRoll, parseCommand, type Seat } from '@aerobrake/core'
import { AerobrakeError, type State } from '@aerobrake/events'
import { FileError } from '@aerobrake/files'
import { updateSettings } from '@clack/prompts'
import { board } from '../board/board.ts'
import { describeFailure, failureOf } from '../errors/failure.ts'
import { colour } from '../terminal/colour.ts'
import { showNarration } from '../terminal/narration.ts'
import { print } from '../terminal/output.ts'
import { safeText } from '../terminal/safe-text.ts'
import { commandLine } from '../terminal/shell.ts'
import { dispatchWithDice, rolledForYou } from './dispatch-with-dice.ts'
import { entriesSince } from './entries-since.ts'
import { flyAutopilot } from './flown-sides.ts'
import type { Game } from './game.ts'
import { Cancelled, choose } from './prompts/ask.ts'
import { menuFor, type Selection } from './prompts/menu.ts'
import { askFaces } from './prompts/table-dice.ts'

/** One side against the autopilot sees only what that side may know. Anybody else is the GM. */
function seatOf({ encounter, flown }: Game): Seat {
  const [side, another] = encounter.state.sides.filter((name) => !flown.includes(name))
  return side !== undefined && another === undefined && flown.length > 0 ? encounter.as(side) : encounter
}

/** The board is drawn again when a ship is to move, and when a round or its gunnery begins. */
const redrawKeyOf = ({ round, phase, turn, dice }: State): string =>
  phase === 'helm' && turn === null ? '' : `${round} ${phase} ${turn} ${dice.revealed}`

const printWarning = (lines: readonly string[]): void =>
  print(lines.map((line) => colour.yellow(safeText(line))))

/** Gives undefined if the player backs out. */
async function unlessCancelled<Value>(asking: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await asking()
  } catch (error) {
    if (error instanceof Cancelled) return undefined
    throw error
  }
}

async function askSelection(game: Game, seat: Seat): Promise<Selection> {
  const { title, items } = menuFor(game, seat)
  const picked = await unlessCancelled(() => choose(title, items))
  if (!picked) return 'quit'
  try {
    return (await unlessCancelled(picked)) ?? 'nothing'
  } catch (error) {
    // A mistyped file name is no reason to leave the game.
    if (!(error instanceof AerobrakeError || error instanceof FileError)) throw error
    printWarning(describeFailure(failureOf(error)))
    return 'nothing'
  }
}

async function dispatchSelection(game: Game, seat: Seat, selection: object): Promise<void> {
  const command = parseCommand(selection)
  if ('code' in command) return printWarning(command.message.split('\n'))
  const facesFor = (roll: NeededRoll) => {
    const side = game.encounter.state.ships[roll.ship ?? '']?.side
    return side !== undefined && game.flown.includes(side) ? rolledForYou(roll) : askFaces(seat.state, roll)
  }
  const result = await unlessCancelled(() => dispatchWithDice(game, command, facesFor))
  if (result && !result.ok) printWarning(result.error.message.split('\n'))
}

/** Prompts for each decision until the player quits. */
export async function playOnTerminal(game: Game): Promise<void> {
  updateSettings({ withGuide: false })
  const seat = seatOf(game)
  print([safeText(`Every move is saved in ${game.path}. Type to search a menu; Esc goes back, or quits.`)])
  let shown = seat.state
  let drawnKey: string | undefined
  for (let selection: Selection = 'board'; selection !== 'quit'; selection = await askSelection(game, seat)) {
    if (typeof selection === 'object') await dispatchSelection(game, seat, selection)
    await flyAutopilot(game)
    const { entries, lines } = entriesSince(shown, seat)
    print(showNarration(lines))
    shown = seat.state
    const redrawKey = redrawKeyOf(shown)
    const hasIntervened = entries.some(({ command }) => 'reason' in command)
    if (selection === 'board' || hasIntervened || (redrawKey && redrawKey !== drawnKey)) print(board(shown))
    drawnKey = redrawKey
    print([''])
  }
  const { path } = game
  const flown = game.flown.flatMap((side) => ['--autopilot', side])
  const next =
    shown.phase === 'ended'
      ? `See the battle with: ${commandLine(['report', { path }])}`
      : `Carry on with: ${commandLine(['play', { path }, ...flown])}`
  print(['', safeText(`Saved. ${next}`)])
}
