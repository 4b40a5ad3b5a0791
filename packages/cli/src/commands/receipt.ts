import { receiptOf } from '@aerobrake/replay'
import { loadLog } from '../files/log-text.ts'
import { print, printJson } from '../terminal/output.ts'
import type { Viewing } from './options.ts'

export function receipt(path: string, { side, json }: Viewing): void {
  const receipt = receiptOf(loadLog(path, side))
  if (json) printJson({ ok: true, receipt })
  else print([receipt])
}
