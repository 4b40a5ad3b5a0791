import { LIMITS } from '@aerobrake/events'
import { inFile, readText, writeOutput } from '@aerobrake/files'
import { readShip } from '@aerobrake/scenario'
import { print, printJson } from '../terminal/output.ts'
import { safeText } from '../terminal/safe-text.ts'
import { yamlLines } from '../terminal/yaml.ts'
import type { WriteOptions } from './options.ts'

/** The notes are comments in the block, so that they stay with the ship wherever it is pasted. */
export function importFile(path: string, options: WriteOptions & { readonly ownCrew?: boolean }): void {
  const { out, force, json, ownCrew } = options
  const { ship, notes } = inFile(path, () => readShip(readText(path, LIMITS.shipFileLength), { ownCrew }))
  const comments = notes.map((note) => safeText(`# ${note}`))
  const block = [...comments, ...yamlLines({ ships: [ship] }, 3)]
  if (out !== undefined) writeOutput(out, `${block.join('\n')}\n`, { source: path, force })
  if (json) printJson({ ok: true, ship, notes, out })
  else print(out === undefined ? block : [...comments, safeText(`The ship is in ${out}.`)])
}
