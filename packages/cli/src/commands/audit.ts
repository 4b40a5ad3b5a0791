import { audit, describeAudit } from '@aerobrake/replay'
import { loadLog } from '../files/load-log.ts'
import { colour } from '../terminal/colour.ts'
import { print, printJson } from '../terminal/output.ts'
import { safeText } from '../terminal/safe-text.ts'
import type { ViewOptions } from './options.ts'

const FAILED_AUDIT = 1

export function auditFile(
  path: string,
  options: ViewOptions & { readonly seed?: string; readonly receipt?: string },
): void {
  const { seed, receipt, side, json } = options
  const report = audit(loadLog(path, side), { seed, receipt })
  if (!report.ok) process.exitCode = FAILED_AUDIT
  if (json) {
    printJson(report)
    return
  }
  const [verdict = '', ...details] = describeAudit(report).map(safeText)
  const paint =
    report.verdict === 'verified' ? colour.green : report.verdict === 'failed' ? colour.red : colour.yellow
  print([colour.bold(paint(verdict)), ...details])
}
