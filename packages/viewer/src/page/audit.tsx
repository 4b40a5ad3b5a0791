import { capital } from '@aerobrake/events'
import { type AuditReport, describeAudit, type Verdict } from '@aerobrake/replay'
import { useEffect, useRef, useState } from 'preact/hooks'
import { printable } from '../svg/words.ts'
import { linkTo } from './address.ts'
import { type AuditResponse, startAudit } from './auditor.ts'
import { Icon, IconButton, type IconName } from './icons.tsx'
import type { OpenedLog } from './opened-log.ts'

const BADGES: Record<Verdict | 'running' | 'unaudited', { icon: IconName; text: string }> = {
  running: { icon: 'pending', text: 'Checking the dice…' },
  unaudited: { icon: 'unknown', text: 'Not audited' },
  verified: { icon: 'verified', text: 'Verified' },
  open: { icon: 'unknown', text: 'Consistent, partly proven' },
  failed: { icon: 'failed', text: 'Audit failed' },
  'other-rules': { icon: 'unknown', text: 'Played under other rules' },
}

function Findings({ report, onLeave }: { report: AuditReport; onLeave: () => void }) {
  // The findings are shown apart, since each has a link.
  const [verdict = '', ...rest] = describeAudit({ ...report, findings: [] }).map(printable)
  return (
    <>
      <p>
        <strong>{capital(verdict.replace(/^.*?: /, ''))}</strong>
      </p>
      <ul class="findings">
        {report.findings.map(({ entry, roll, message }) => (
          <li key={message}>
            {printable(message)}
            {entry !== undefined && (
              <a href={roll === undefined ? linkTo('entry', entry) : linkTo('roll', roll)} onClick={onLeave}>
                Go to entry {entry}
              </a>
            )}
          </li>
        ))}
      </ul>
      <ul>
        {rest.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  )
}

/** The verdict as a badge, which opens the whole audit. */
export function Audit({ opened, workerUrl }: { opened: OpenedLog; workerUrl: string }) {
  const dialog = useRef<HTMLDialogElement>(null)
  const field = useRef<HTMLInputElement>(null)
  const [asked, ask] = useState<{ receipt?: string }>({})
  const [audited, setAudited] = useState<Extract<AuditResponse, { report: unknown }>>()
  const [error, setError] = useState<string>()
  const [running, setRunning] = useState(true)
  useEffect(() => {
    setRunning(true)
    setError(undefined)
    return startAudit(workerUrl, { text: opened.text, ...asked }, (answer) => {
      if ('error' in answer) setError(answer.error)
      else setAudited(answer)
      setRunning(false)
    })
  }, [opened, workerUrl, asked])

  const standing = running ? 'running' : (audited?.report.verdict ?? 'unaudited')
  const { icon, text } = BADGES[standing]
  const close = () => dialog.current?.close()
  return (
    <>
      <button
        type="button"
        class={`verdict ${standing}`}
        aria-haspopup="dialog"
        onClick={() => dialog.current?.showModal()}
      >
        <Icon name={icon} />
        <strong role="status">{text}</strong>
        <span class="more">See the audit</span>
      </button>
      <dialog ref={dialog} class={`verdict ${standing}`} aria-label="Audit">
        <header>
          <Icon name={icon} />
          <h2 aria-live="polite">{text}</h2>
          <IconButton icon="close" label="Close" onClick={close} />
        </header>
        {audited && <Findings report={audited.report} onLeave={close} />}
        <form
          onSubmit={(event) => {
            event.preventDefault()
            ask({ receipt: field.current?.value.trim() || undefined })
          }}
        >
          <label for="receipt">Check a receipt</label>
          <p class="small">
            A receipt that you kept shows whether the log has since been cut short or rewritten.
          </p>
          <div>
            <input
              ref={field}
              id="receipt"
              type="text"
              placeholder="12:9f86…"
              autocomplete="off"
              spellcheck={false}
            />
            <button type="submit" class="button">
              Check
            </button>
          </div>
        </form>
        {error && (
          <p class="problem" role="alert">
            {printable(error)}
          </p>
        )}
        {audited && (
          <p class="small">
            A receipt for this log, to keep: <code>{audited.receipt}</code>
          </p>
        )}
        <p class="small">
          {opened.file === undefined
            ? 'This audit ran in your browser, but whoever sent this page could have changed it. To be sure, save the log and drop it on your own copy of the empty page.'
            : 'This audit ran in your browser, from the log alone.'}
        </p>
      </dialog>
    </>
  )
}
