import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { ErrorBoundary } from './error-boundary.tsx'
import { useWindowEvent } from './hooks.ts'
import { Icon, IconButton } from './icons.tsx'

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

interface Props {
  readonly title: string
  readonly link: string
  readonly onClose: () => void
  readonly children: ComponentChildren
}

/** The panel that answers a question about a roll or a ship. It takes the focus, and gives it back. */
export function Inspector({ title, link, onClose, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null)
  const opener = useRef<Element | null>(null)
  useLayoutEffect(() => {
    if (link && !document.activeElement?.closest('.inspector')) opener.current = document.activeElement
    heading.current?.focus({ preventScroll: true })
  }, [link])
  const close = () => {
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true })
    onClose()
  }
  useWindowEvent('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) close()
  })
  return (
    <section class="inspector" aria-label={title}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <div class="answer" key={link}>
        <ErrorBoundary what="answer" attempt={link}>
          {children}
        </ErrorBoundary>
      </div>
      <LinkField link={link} />
    </section>
  )
}
