import { foldLog } from '@aerobrake/events'
import { narrate, stateAt } from '@aerobrake/replay'
import { board } from '../board/board.ts'
import { inFile } from '../files/file-error.ts'
import { loadLog } from '../files/log-text.ts'
import { showNarration } from '../terminal/narration.ts'
import { print, printJson } from '../terminal/output.ts'
import type { ViewOptions } from './options.ts'

export function replay(path: string, { at, side, json }: ViewOptions & { readonly at?: number }): void {
  const log = loadLog(path, side)
  const state = inFile(path, () => (at === undefined ? foldLog(log) : stateAt(log, at)))
  const lines = inFile(path, () => narrate(log, { to: at }))
  if (json) printJson({ ok: true, state, narration: lines.map(({ text }) => text) })
  else print([...showNarration(lines), ...board(state)])
}
