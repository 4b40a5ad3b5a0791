import type { HouseRule } from '@aerobrake/core'
import { AerobrakeError, LIMITS, type State, scenarioShip } from '@aerobrake/events'
import { readJoiningShips, readShip } from '@aerobrake/scenario'
import * as z from 'zod/mini'
import type { Newcomer } from './task.ts'

export interface ShipsRead {
  readonly ships: readonly Newcomer[]
  /** What an imported ship lost, or had assumed. */
  readonly notes: readonly string[]
}

const isFoundry = (text: string): boolean =>
  /"type"\s*:\s*"starship"/.test(text) && !/"ships"\s*:/i.test(text)

/** The ships in some scenario files and Foundry exports. A page cannot open a path, so a scenario's imports must be among them. */
export async function readShipFiles(
  files: readonly File[],
  state: State,
  houseRules: readonly HouseRule[] | undefined,
): Promise<ShipsRead> {
  const texts = new Map<string, string>()
  for (const file of files) {
    if (file.size > LIMITS.shipFileLength)
      throw new AerobrakeError('bad-ship', `${file.name}: is too large to be a ship or a scenario`)
    texts.set(file.name, await file.text())
  }
  const imported = new Set<string>()
  function load(path: string): string {
    const name = path.split(/[\\/]/).at(-1) ?? path
    const text = texts.get(name)
    if (text === undefined) throw new Error('choose this file too, along with the scenario')
    imported.add(name)
    return text
  }

  const listed = [...texts]
    .filter(([, text]) => !isFoundry(text))
    .map(([file, text]) => readJoiningShips(text, state, { file, load, houseRules }))
    .map(({ ships, notes }) => ({ ships: ships.map(({ ship }) => ship), notes }))
  const exported = [...texts]
    .filter(([name, text]) => isFoundry(text) && !imported.has(name))
    .map(([, text]) => readShip(text))
    // An export cannot know whose ship it is, and most are the enemy's.
    .map(({ ship, notes }) => ({
      ships: [z.parse(scenarioShip, { ...ship, side: state.sides.at(-1) })],
      notes,
    }))
  const all: ShipsRead[] = [...listed, ...exported]
  return { ships: all.flatMap(({ ships }) => ships), notes: all.flatMap(({ notes }) => notes) }
}
