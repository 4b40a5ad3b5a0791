import type { Holder } from '@aerobrake/core'
import { AerobrakeError, type State } from '@aerobrake/events'
import { FileError } from '@aerobrake/files'
import type { Asked, Table } from '@aerobrake/table'
import { updateSettings } from '@clack/prompts'
import { board } from '../board/board.ts'
import { describeFailure, failureOf } from '../errors/failure.ts'
import { colour } from '../terminal/colour.ts'
import { showNarration } from '../terminal/narration.ts'
import { print } from '../terminal/output.ts'
import { safeText } from '../terminal/safe-text.ts'
import { commandLine } from '../terminal/shell.ts'
import { entriesSince } from './entries-since.ts'
import type { Game } from './game.ts'
import { Cancelled, choose } from './prompts/ask.ts'
import { Form } from './prompts/form.ts'
import { menuFor, type Selection } from './prompts/menu.ts'
import { askDice } from './prompts/table-dice.ts'
import { askWhoPlays } from './prompts/who-plays.ts'
import { TerminalTable } from './terminal-table.ts'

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

type Selecting = () => Selection | Promise<Selection>

/** Fills in a form, and sends the command that it gives. */
async function attempt(table: Table, form: Form, selecting: Selecting): Promise<Selection | 'refused'> {
  let selection: Selection
  try {
    selection = await form.fill(selecting)
  } catch (error) {
    // A mistyped file name is no reason to leave the game.
    if (!(error instanceof AerobrakeError || error instanceof FileError)) throw error
    printWarning(describeFailure(failureOf(error)))
    return 'refused'
  }
  const answer = typeof selection === 'object' ? await table.send(undefined, selection) : undefined
  if (!answer || answer.ok) return selection
  printWarning(answer.error.message.split('\n'))
  return 'refused'
}

/** After a refusal, only the answer that the player picks is asked for again. */
async function carryOut(table: Table, selecting: Selecting): Promise<Selection> {
  const form = new Form()
  for (;;) {
    const outcome = await attempt(table, form, selecting)
    if (outcome !== 'refused') return outcome
    if (form.replies.length === 0) return 'nothing'
    const replies = form.replies.map((value) => ({ label: value.question, detail: value.shown, value }))
    form.reopen(await choose('Change which answer? Esc gives up', replies.toReversed()))
  }
}

/** Asks for the roll that is due. Backing out withdraws a person's command. The autopilot's would only come again. */
async function rollDice(table: Table, viewer: Holder | undefined, { id, roll }: Asked): Promise<Selection> {
  const dice = await unlessCancelled(() => askDice(table.seat(viewer).state, roll))
  if (!dice && table.notes.declared[0]?.command.by === 'autopilot') return 'quit'
  const answer = await table.request(undefined, dice ? { type: 'dice', id, dice } : { type: 'withdraw' })
  if (!answer.ok) printWarning([answer.error.message])
  return 'nothing'
}

async function decide(table: Table, viewer: Holder | undefined): Promise<Selection> {
  const { asked } = table.view(viewer)
  if (asked) return rollDice(table, viewer, asked)
  const { title, items } = menuFor(table, viewer)
  const picked = await unlessCancelled(() => choose(title, items))
  if (!picked) return 'quit'
  return (await unlessCancelled(() => carryOut(table, picked))) ?? 'nothing'
}

/** Says whether the player chose. */
async function chooseWhoPlays(table: TerminalTable, wayOut: string): Promise<boolean> {
  const flown = await unlessCancelled(() => askWhoPlays(table.encounter.state, wayOut))
  if (flown) await table.handOver(flown)
  return flown !== undefined
}

/** Plays from one point of view, until the player quits or it has to change. Says whether the game goes on. */
async function playAs(table: TerminalTable, viewer: Holder | undefined): Promise<boolean> {
  const seat = table.seat(viewer)
  let shown = seat.state
  let drawnKey: string | undefined
  for (let selection: Selection = 'board'; selection !== 'quit'; selection = await decide(table, viewer)) {
    if (selection === 'who-plays' && (await chooseWhoPlays(table, 'As it is'))) return true
    while (await table.step());
    const { entries, lines } = entriesSince(shown, seat)
    print(showNarration(lines))
    shown = seat.state
    const redrawKey = redrawKeyOf(shown)
    const hasIntervened = entries.some(({ command }) => 'reason' in command)
    if (selection === 'board' || hasIntervened || (redrawKey && redrawKey !== drawnKey)) print(board(shown))
    drawnKey = redrawKey
    print([''])
    // A ship of a new side has nobody to fly it, and this view cannot.
    if (viewer && table.sidesByHand().some((side) => side !== viewer.side))
      return chooseWhoPlays(table, 'Quit')
  }
  return false
}

/** Prompts for each decision until the player quits. */
export async function playOnTerminal(game: Game): Promise<void> {
  updateSettings({ withGuide: false })
  const { path, encounter, flown, isNew } = game
  const table = new TerminalTable(game)
  print([safeText(`Every move is saved in ${path}. Type to search a menu; Esc goes back, or quits.`)])
  let goesOn = true
  if (isNew || flown.length > 0) await table.handOver(flown)
  else if (!table.hadNotes && encounter.state.sides.length > 1) goesOn = await chooseWhoPlays(table, 'Quit')
  while (goesOn) goesOn = await playAs(table, table.viewer())
  const next =
    encounter.state.phase === 'ended'
      ? `See the battle with: ${commandLine(['report', { path }])}`
      : `Carry on with: ${commandLine(['play', { path }])}`
  print(['', safeText(`Saved. ${next}`)])
}
