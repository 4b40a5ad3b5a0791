import { parse } from 'node:path'
import { createEncounter, type Encounter, knownSide } from '@aerobrake/core'
import { AerobrakeError, initialState, type Log, parseLog, serializeLine } from '@aerobrake/events'
import { audit, resume } from '@aerobrake/replay'
import { alreadyExists, inFile } from '../files/file-error.ts'
import { LogFile } from '../files/log-file.ts'
import { isLog, lineOfRecord } from '../files/log-text.ts'
import { loadScenario } from '../files/scenario-file.ts'
import { readSeed, writeSeed } from '../files/seed-file.ts'
import { freePath, refuseSameFile } from '../files/write-file.ts'
import { printNotes } from '../terminal/output.ts'
import { commandLine } from '../terminal/shell.ts'

export interface GameOptions {
  readonly out?: string
  readonly force?: boolean
  readonly seed?: string
  readonly dice?: 'seeded' | 'table'
  readonly autopilot?: readonly string[]
}

/** An encounter whose `dispatch` returns only once the entry is on disk, and throws if it cannot be. */
export interface Game {
  readonly encounter: Encounter
  readonly path: string
  /** The sides that the autopilot flies. */
  readonly flown: readonly string[]
}

export const openGame = (path: string, options: GameOptions): Game =>
  isLog(path) ? resumeGame(path, options) : newGame(path, options)

/**
 * A game exists once its header is whole, and its seed is on disk before that. So a crash leaves either a game
 * that carries on, or a file with no whole line, in which the same command may begin again.
 */
function newGame(scenarioPath: string, options: GameOptions): Game {
  const { scenario, notes } = loadScenario(scenarioPath)
  printNotes(notes)
  const encounter = createEncounter(scenario, { seed: options.seed, dice: options.dice })
  const flown = flownSides(encounter, options)

  const path = options.out ?? freePath(parse(scenarioPath).name, '.jsonl')
  refuseSameFile(path, scenarioPath)
  const file = new LogFile(path, { create: true })
  if (options.force) file.empty()
  else if (file.found.text || !isHeaderStub(file.found.torn))
    throw alreadyExists(
      path,
      `pass --force to overwrite it, or carry on with: ${commandLine(['play', { path }])}`,
    )
  else repairTornLine(file)
  writeSeed(path, encounter.seed)
  file.append(serializeLine(encounter.log.header))
  return savedTo(file, encounter, flown)
}

const HEADER_OPENING = '{"aerobrake":"log"'

const isHeaderStub = (torn: Buffer): boolean =>
  HEADER_OPENING.startsWith(torn.toString('utf8', 0, HEADER_OPENING.length).replaceAll('\0', ''))

function resumeGame(path: string, options: GameOptions): Game {
  if (options.out !== undefined)
    throw new AerobrakeError('bad-argument', '--out is for a new game: a log carries on in its own file')
  const file = new LogFile(path)
  const encounter = inFile(path, () => {
    const log = wholeLog(file)
    const { mode } = log.header.dice
    if ((options.dice ?? mode) !== mode)
      throw new AerobrakeError('bad-argument', `this game began with ${mode} dice, and cannot change them`)
    const { seat } = initialState(log.header)
    if (seat !== undefined)
      throw new AerobrakeError(
        'bad-log',
        `this is only the view of the side "${seat}"; play needs the host's log`,
      )
    const seed = options.seed ?? readSeed(path)
    refuseCorruptLog(file, log, seed)
    return resume(log, { seed })
  })
  const flown = flownSides(encounter, options)
  repairTornLine(file)
  return savedTo(file, encounter, flown)
}

function wholeLog({ path, found }: LogFile): Log {
  if (found.text || !isHeaderStub(found.torn)) return parseLog(found.text || found.torn.toString())
  throw new AerobrakeError(
    'bad-log',
    `no game began in this file; begin one with: ${commandLine(['play', 'SCENARIO', '--out', { path }])}`,
  )
}

/** Corruption may leave a line well formed, so the whole log is played again before anything is added to it. */
function refuseCorruptLog({ found }: LogFile, log: Log, seed: string): void {
  const { verdict, findings } = audit(log, { seed })
  const [finding] = findings
  if (verdict !== 'failed' || !finding) return
  if (finding.kind === 'wrong-seed') throw new AerobrakeError('wrong-seed', "the seed is not this game's")
  const first = initialState(log.header).entries
  const line = lineOfRecord(found.text, (finding.entry ?? first) - first)
  throw new AerobrakeError('bad-log', [{ line, path: [], message: finding.message }])
}

function repairTornLine(file: LogFile): void {
  const aside = file.setTornLineAside()
  if (aside)
    printNotes([`${file.path}: a crash tore the last line before it was acknowledged; it is now in ${aside}`])
}

const flownSides = ({ state }: Encounter, { autopilot = [] }: GameOptions): string[] =>
  autopilot.map((side) => knownSide(state, side))

function savedTo(file: LogFile, encounter: Encounter, flown: readonly string[]): Game {
  encounter.subscribe(() => {
    for (const entry of encounter.log.entries.slice(-1)) file.append(serializeLine(entry))
  })
  return { encounter, path: file.path, flown }
}
