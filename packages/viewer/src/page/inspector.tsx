import { useRef, useState } from 'preact/hooks'
import { ErrorBoundary } from '../shared/error-boundary.tsx'
import { useWindowEvent } from '../shared/hooks.ts'
import { Icon, IconButton } from '../shared/icons.tsx'
import { RollAnswer } from '../shared/roll-answer.tsx'
import { printable } from '../svg/words.ts'
import { questionOf, type View, viewAt } from './address.ts'
import type { Chronicle } from './chronicle.ts'
import type { Place } from './navigation.ts'
import { ShipRecord } from './ship-record.tsx'
import { idOf, nameOf, tallyOf } from './tally.ts'

function LinkField({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null)
  const [copied, setCopied] = useState<string>()
  const address = new URL(link, location.href).href
  // Where the clipboard is closed to the page, the link is left selected for the reader to copy.
  const copy = () => {
    field.current?.select()
    navigator.clipboard?.writeText(address).then(
      () => setCopied(link),
      () => setCopied(undefined),
    )
  }
  return (
    <div class="link-field">
      <input ref={field} type="text" readOnly value={address} aria-label="Link" />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        <Icon name="link" />
        {copied === link ? 'Copied' : 'Copy link'}
      </button>
    </div>
  )
}

function titleOf(chronicle: Chronicle, { roll, ship }: View): string {
  if (roll !== undefined) return `Roll ${roll}`
  if (ship === undefined) return 'Summary'
  const tally = tallyOf(chronicle)
  return `Damage to ${printable(nameOf(tally, idOf(tally, ship)))}`
}

interface Props {
  readonly chronicle: Chronicle
  readonly place: Place
  readonly onClose: () => void
}

/** The panel that answers a question about a roll or a ship. */
export function Inspector({ chronicle, place: { view, from }, onClose }: Props) {
  useWindowEvent('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) onClose()
  })
  const { roll, ship = '' } = view
  const [title, link = ''] = [titleOf(chronicle, view), questionOf(view)]
  const origin = from && titleOf(chronicle, viewAt(chronicle, from))
  return (
    <section class="inspector" aria-label={title}>
      <header>
        <h2 tabIndex={-1}>{title}</h2>
        {origin && (
          <button type="button" class="back" aria-label={`Back to: ${origin}`} onClick={() => history.back()}>
            <Icon name="previous" />
            <span>{origin}</span>
          </button>
        )}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="answer" key={link}>
        <ErrorBoundary what="answer" attempt={link}>
          {roll === undefined ? (
            <ShipRecord chronicle={chronicle} ship={ship} />
          ) : (
            <RollAnswer log={chronicle.log} roll={roll} />
          )}
        </ErrorBoundary>
      </div>
      <LinkField link={link} />
    </section>
  )
}
