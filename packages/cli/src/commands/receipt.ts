import { receiptOf } from '@aerobrake/replay'
import { loadLog } from '../files/load-log.ts'
import { print, printJson } from '../terminal/output.ts'
import type { ViewOptions } from './options.ts'

export function receipt(path: string, { side, json }: ViewOptions): void {
  const receipt = receiptOf(loadLog(path, side))
  if (json) printJson({ ok: true, receipt })
  else print([receipt])
}
