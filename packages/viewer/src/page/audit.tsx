import { type AuditReport, describeAudit, type Verdict } from '@aerobrake/replay'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Icon, IconButton, type IconName } from '../shared/icons.tsx'
import { printable } from '../svg/words.ts'
import { linkTo } from './address.ts'
import { type AuditResponse, startAudit } from './auditor.ts'
import { trimmedReceipt } from './brought.ts'
import { focusFirst } from './focus.ts'

const BADGES: Record<
  Verdict | 'running' | 'unaudited',
  { icon: IconName; text: string; unfinished?: string }
> = {
  running: { icon: 'pending', text: 'Checking the dice…' },
  unaudited: { icon: 'unknown', text: 'Not audited' },
  verified: { icon: 'verified', text: 'Verified', unfinished: 'Unfinished, verified so far' },
  open: { icon: 'unknown', text: 'Consistent, partly proven', unfinished: 'Unfinished, partly proven' },
  failed: { icon: 'failed', text: 'Audit failed' },
  'other-rules': { icon: 'failed', text: 'Not verified: other rules' },
}

function Findings({ report, onLeave }: { report: AuditReport; onLeave: () => void }) {
  // The findings are shown apart, since each has a link.
  const [verdict = '', ...rest] = describeAudit({ ...report, findings: [] }).map(printable)
  return (
    <>
      <p>
        <strong>{verdict}</strong>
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

/** The receipt that the reader wants checked, if any. One that came in a file opens the audit to show the result. */
export interface Asked {
  readonly receipt?: string
  readonly dropped?: boolean
}

interface Props {
  readonly text: string
  readonly asked: Asked
  readonly onAsk: (asked: Asked) => void
  /** The page came with a log in it, so its code is the sender's, whichever log it shows now. */
  readonly sent: boolean
  readonly workerUrl: string
}

/** The verdict as a badge, which opens the whole audit. */
export function Audit({ text: log, asked, onAsk, sent, workerUrl }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)
  const field = useRef<HTMLInputElement>(null)
  const [answer, setAnswer] = useState<AuditResponse>()
  useLayoutEffect(() => {
    setAnswer(undefined)
    if (field.current) field.current.value = asked.receipt ?? ''
    if (asked.dropped) dialog.current?.showModal()
    return startAudit(workerUrl, { text: log, receipt: asked.receipt }, setAnswer)
  }, [log, workerUrl, asked])

  const { report, receipt, error } = answer ?? {}
  const verdict = answer ? (report?.verdict ?? 'unaudited') : 'running'
  const badge = BADGES[verdict]
  const unfinished = report?.unproven.some(({ kind }) => kind === 'unfinished') && badge.unfinished
  const { icon, text, standing } = unfinished
    ? { icon: 'pending' as const, text: unfinished, standing: 'open' }
    : { ...badge, standing: verdict }
  // An audit that opened by itself has nothing to give the focus back to.
  const refocus = () => document.activeElement?.matches('body, dialog *') && focusFirst('button.verdict')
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
      <dialog ref={dialog} class={`verdict ${standing}`} aria-label="Audit" onClose={refocus}>
        <header>
          <Icon name={icon} />
          <h2 aria-live="polite">{text}</h2>
          <IconButton icon="close" label="Close" onClick={close} />
        </header>
        {report && <Findings report={report} onLeave={close} />}
        <form
          onSubmit={(event) => {
            event.preventDefault()
            onAsk({ receipt: trimmedReceipt(field.current?.value ?? '') || undefined })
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
        {receipt && (
          <p class="small">
            A receipt for this log, to keep: <code>{receipt}</code>
          </p>
        )}
        <p class="small">
          {sent
            ? 'This audit ran in your browser, but whoever sent this page could have changed what it says of any log. To be sure, save the log and drop it on your own copy of the empty page.'
            : 'This audit ran in your browser, from the log alone. Trust it only if this copy of the page is your own.'}
        </p>
      </dialog>
    </>
  )
}
