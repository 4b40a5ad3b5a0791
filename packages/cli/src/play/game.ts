import { parse } from 'node:path'
import { createEncounter, type Encounter, knownSide } from '@aerobrake/core'
import { AerobrakeError, serializeLine } from '@aerobrake/events'
import {
  alreadyExists,
  beginGame,
  freePath,
  holdsNoGame,
  inFile,
  isLog,
  LogFile,
  readGame,
  refuseSameFile,
  repairTornLine,
} from '@aerobrake/files'
import { resume } from '@aerobrake/replay'
import { loadScenario } from '../files/scenario-file.ts'
import { printNote, printNotes } from '../terminal/output.ts'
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
  /** The sides named by `--autopilot`. */
  readonly flown: readonly string[]
  readonly isNew: boolean
}

export const openGame = (path: string, options: GameOptions): Game =>
  isLog(path) ? resumeGame(path, options) : newGame(path, options)

function newGame(scenarioPath: string, options: GameOptions): Game {
  const { scenario, notes } = loadScenario(scenarioPath)
  printNotes(notes)
  const encounter = createEncounter(scenario, { seed: options.seed, dice: options.dice })
  const flown = flownSides(encounter, options)

  const path = options.out ?? freePath(parse(scenarioPath).name, '.jsonl')
  refuseSameFile(path, scenarioPath)
  const file = new LogFile(path, { create: true })
  if (options.force) file.empty()
  else if (!holdsNoGame(file))
    throw alreadyExists(
      path,
      `pass --force to overwrite it, or carry on with: ${commandLine(['play', { path }])}`,
    )
  else repairTornLine(file, printNote)
  beginGame(file, serializeLine(encounter.log.header), encounter.seed, printNote)
  return { ...savedTo(file, encounter), flown, isNew: true }
}

function resumeGame(path: string, options: GameOptions): Game {
  if (options.out !== undefined)
    throw new AerobrakeError('bad-argument', '--out is for a new game: a log carries on in its own file')
  const file = new LogFile(path)
  const encounter = inFile(path, () => {
    if (holdsNoGame(file))
      throw new AerobrakeError(
        'bad-log',
        `no game began in this file; begin one with: ${commandLine(['play', 'SCENARIO', '--out', { path }])}`,
      )
    const { log, seed } = readGame(file, options.seed)
    const { mode } = log.header.dice
    if ((options.dice ?? mode) !== mode)
      throw new AerobrakeError('bad-argument', `this game began with ${mode} dice, and cannot change them`)
    return resume(log, { seed })
  })
  const flown = flownSides(encounter, options)
  repairTornLine(file, printNote)
  return { ...savedTo(file, encounter), flown, isNew: false }
}

const flownSides = ({ state }: Encounter, { autopilot = [] }: GameOptions): string[] =>
  autopilot.map((side) => knownSide(state, side))

function savedTo(file: LogFile, encounter: Encounter) {
  encounter.subscribe(() => {
    for (const entry of encounter.log.entries.slice(-1)) file.append(serializeLine(entry))
  })
  return { encounter, path: file.path }
}
