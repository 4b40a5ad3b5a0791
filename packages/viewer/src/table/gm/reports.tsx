import { seatLog, sidesIn } from '@aerobrake/core'
import { type Log, serializeLog, sideName } from '@aerobrake/events'
import { useMemo, useState } from 'preact/hooks'
import { fillReport } from '../../fill-report.ts'
import { saveFile } from '../../shared/save-file.ts'
import { sideLabel } from '../../shared/ship-facts.ts'
import { printable } from '../../svg/words.ts'
import { Button } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'

/** The empty report lies a folder above this code, in the package and on the served page. A bundler may copy it along. */
async function reportOf(log: Log): Promise<string | undefined> {
  try {
    return fillReport(await (await fetch(new URL('../report.html', import.meta.url))).text(), log)
  } catch {
    return undefined
  }
}

/** Each side's report and log, and the GM's own. */
export function Reports() {
  const { state, log } = useSession()
  const [failure, setFailure] = useState<string>()
  const sides = useMemo(() => sidesIn(log), [state])
  const logOf = (side?: string) => (side === undefined ? log : seatLog(log, side))
  const fileOf = (side = 'GM') => `${state.name} ${side}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')
  const saveLog = (side?: string) =>
    saveFile(`${fileOf(side)}.jsonl`, serializeLog(logOf(side)), 'application/jsonl')
  async function saveReport(side?: string): Promise<void> {
    const report = await reportOf(logOf(side))
    if (report) saveFile(`${fileOf(side)}.html`, report, 'text/html')
    setFailure(
      report
        ? undefined
        : 'The report page could not be fetched. Save the log: “aerobrake report” makes one of it.',
    )
  }
  return (
    <section class="gm-card" aria-label="Reports">
      <h2>Reports</h2>
      <p class="small">A report is one file that replays the battle, and explains and audits its dice.</p>
      <ul>
        {[...sides, undefined].map((side) => {
          const whose = side === undefined ? 'the GM' : printable(sideName(side))
          return (
            <li key={side ?? ''} class="gm-member">
              <div>
                <p class="clipped">
                  <strong>{side === undefined ? 'Your own' : printable(sideLabel(side))}</strong>
                </p>
                <small>{side === undefined ? 'Every secret' : 'Only what they saw'}</small>
              </div>
              <Button icon="save" label={`Save the report for ${whose}`} onClick={() => saveReport(side)}>
                Report
              </Button>
              <Button label={`Save the log for ${whose}`} onClick={() => saveLog(side)}>
                Log
              </Button>
            </li>
          )
        })}
      </ul>
      <p class="gm-refusal" role="alert">
        {failure}
      </p>
    </section>
  )
}
