import { Icon, IconButton } from '../shared/icons.tsx'
import { printable } from '../svg/words.ts'
import { focusFirst } from './focus.ts'

/** What the page has to say about the files that it was given. */
export interface Notice {
  readonly title: string
  readonly text: string
  readonly offer?: { readonly label: string; readonly take: () => void }
}

export function Toast({
  notice: { title, text, offer },
  onDismiss,
}: {
  notice: Notice
  onDismiss: () => void
}) {
  const dismiss = () => {
    focusFirst('.drop-zone', '[aria-label="Open a log"]')
    onDismiss()
  }
  return (
    <div class="toast" role="alert">
      <Icon name="failed" />
      <div>
        <strong>{printable(title)}</strong>
        {text.split('\n').map((line) => (
          <p key={line}>{printable(line)}</p>
        ))}
        {offer && (
          <button type="button" class="button" onClick={offer.take}>
            {offer.label}
          </button>
        )}
      </div>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  )
}
