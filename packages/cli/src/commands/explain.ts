import { AerobrakeError, initialState, type Log, quote, sameWord, suggest } from '@aerobrake/events'
import {
  describeExplanation,
  explain,
  type ListedRoll,
  listRolls,
  type RollFilter,
  stateAt,
  traceShip,
} from '@aerobrake/replay'
import { inFile } from '../files/file-error.ts'
import { loadLog } from '../files/log-text.ts'
import { colour } from '../terminal/colour.ts'
import { withRolls } from '../terminal/narration.ts'
import { print, printJson } from '../terminal/output.ts'
import { safeText } from '../terminal/safe-text.ts'
import { shipName } from '../terminal/words.ts'
import { wrap } from '../terminal/wrap.ts'
import type { Viewing } from './options.ts'

interface ExplainOptions extends Viewing, RollFilter {
  readonly trace?: string
  readonly seed?: string
}

interface Told {
  readonly round: number
  readonly text: string
  readonly rewound: boolean
  readonly rolls: readonly number[]
}

const byRound = (told: readonly Told[], ifNone: string): string[] =>
  told.length === 0
    ? [ifNone]
    : told.flatMap(({ round, text, rewound, rolls }, index) => [
        ...(round === told[index - 1]?.round ? [] : [colour.bold(`Round ${round}`)]),
        ...withRolls(rewound ? `(rewound) ${text}` : text, rolls),
      ])

function explainOne(log: Log, roll: number, { seed, json }: ExplainOptions): void {
  const explanation = explain(log, roll, { seed })
  const rows = describeExplanation(explanation)
  const width = Math.max(...rows.map(({ label }) => label.length)) + 2
  const lines = rows.flatMap(({ label, text }, row) =>
    wrap(safeText(text), width).map((line, index) => {
      const isNew = index === 0 && label !== rows[row - 1]?.label
      return colour.bold(safeText(isNew ? label : '').padEnd(width)) + line
    }),
  )
  if (json) printJson({ ok: true, explanation })
  else print(lines)
}

function trace(log: Log, ship: string, { json }: ExplainOptions): void {
  const harms = traceShip(log, ship)
  if (json) printJson({ ok: true, harms })
  else print(byRound(harms, 'The log shows no harm to this ship.'))
}

/** What a filter may be given: its id, or the name that the narration shows. */
interface Known {
  readonly id: string
  readonly name: string
}

/** Each ship is named as it was when it rolled, since the GM may have added or removed it. */
function shipsThatRolled(log: Log, rolls: readonly ListedRoll[]): Known[] {
  const entries = new Map(rolls.flatMap(({ ship, entry }) => (ship === undefined ? [] : [[ship, entry]])))
  const first = initialState(log.header).entries + 1
  return [...entries].map(([id, entry]) => {
    // A damaged log's own numbers may skip, so the entry is found by its place.
    const state = stateAt(log, first + log.entries.findIndex(({ n }) => n === entry))
    return { id, name: shipName(state, id) }
  })
}

const rulesThatRolled = (rolls: readonly ListedRoll[]): Known[] =>
  [...new Set(rolls.map(({ rule }) => rule))].map((id) => ({ id, name: id }))

/** A mistyped name must not pass for a ship or a rule that never rolled. */
function idOf(field: 'ship' | 'rule', typed: string, known: readonly Known[]): string {
  if (known.length === 0) return typed
  const ids = known.map(({ id }) => id)
  const byId = sameWord(typed, ids)
  if (byId) return byId
  const named = known.filter(({ name }) => sameWord(typed, [name])).map(({ id }) => id)
  const [only, another] = named
  if (only && !another) return only
  const names = known.map(({ name }) => name).filter((name) => !sameWord(name, ids))
  throw new AerobrakeError(
    'bad-argument',
    only
      ? `several ${field}s are called ${quote(typed)}; give one of ${named.join(', ')}`
      : `no roll has the ${field} ${quote(typed)}; ${suggest(typed, [...new Set([...ids, ...names])])}`,
  )
}

function list(log: Log, { ship, round, rule, json }: ExplainOptions): void {
  const all = listRolls(log)
  const rolls = listRolls(log, {
    round,
    ship: ship === undefined ? ship : idOf('ship', ship, shipsThatRolled(log, all)),
    rule: rule === undefined ? rule : idOf('rule', rule, rulesThatRolled(all)),
  })
  if (json) printJson({ ok: true, rolls })
  else
    print(
      byRound(
        rolls.map((roll) => ({ ...roll, rolls: [roll.roll] })),
        'No roll fits.',
      ),
    )
}

export function explainRolls(path: string, roll: number | undefined, options: ExplainOptions): void {
  if (roll !== undefined && (options.trace ?? options.ship ?? options.round ?? options.rule) !== undefined)
    throw new AerobrakeError(
      'bad-argument',
      "give either a roll's number, or --ship, --round, --rule or --trace",
    )
  const log = loadLog(path, options.side)
  inFile(path, () => {
    if (roll !== undefined) explainOne(log, roll, options)
    else if (options.trace !== undefined) trace(log, options.trace, options)
    else list(log, options)
  })
}
