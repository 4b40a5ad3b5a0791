import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Icon, IconButton, type IconName } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'

interface ButtonProps {
  /** `primary` is for the one thing to do next. */
  readonly kind?: 'primary' | 'quiet' | 'danger'
  readonly icon?: IconName
  /** Its accessible name, where that is not its text. */
  readonly label?: string
  readonly disabled?: boolean
  readonly pressed?: boolean
  /** Until a promise that it returns has settled, the button takes no second touch. */
  readonly onClick: () => unknown
  readonly children?: ComponentChildren
}

export function Button({ kind, icon, label, disabled, pressed, onClick, children }: ButtonProps) {
  const working = useRef(false)
  const [busy, setBusy] = useState(false)
  const click = async () => {
    if (working.current) return
    const work = onClick()
    if (!(work instanceof Promise)) return
    working.current = true
    setBusy(true)
    await work.finally(() => {
      working.current = false
      setBusy(false)
    })
  }
  return (
    <button
      type="button"
      class={`button ${kind ?? ''}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-busy={busy || undefined}
      disabled={disabled}
      onClick={click}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  )
}

export interface Chip<Value> {
  readonly value: Value
  readonly label: string
  /** Small words under the label. */
  readonly note?: string
  readonly disabled?: boolean
}

interface ChipsProps<Value> {
  /** Names the group, and is shown above it. */
  readonly label: string
  readonly options: readonly Chip<Value>[]
  readonly chosen: Value | ((value: Value) => boolean) | undefined
  readonly onChoose: (value: Value) => void
}

/** A row of choices. Give `chosen` a function where several may be on. */
export function Chips<Value extends string | number | boolean>({
  label,
  options,
  chosen,
  onChoose,
}: ChipsProps<Value>) {
  return (
    <fieldset class="choices">
      <legend>{printable(label)}</legend>
      {options.map(({ value, label, note, disabled }) => (
        <button
          key={value}
          type="button"
          class="chip"
          disabled={disabled}
          aria-pressed={typeof chosen === 'function' ? chosen(value) : chosen === value}
          onClick={() => onChoose(value)}
        >
          <span>{printable(label)}</span> {note && <small>{printable(note)}</small>}
        </button>
      ))}
    </fieldset>
  )
}

interface SwitchProps {
  readonly on: boolean
  readonly onChange: (on: boolean) => void
  readonly children: ComponentChildren
}

export const Switch = ({ on, onChange, children }: SwitchProps) => (
  <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
    <span>{children}</span>
  </button>
)

interface SheetProps {
  readonly title: string
  readonly onClose: () => void
  readonly children: ComponentChildren
}

/** A panel over the screen, open for as long as it is drawn. Escape, or a touch outside it, closes it. */
export function Sheet({ title, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current?.showModal(), [])
  const close = () => dialog.current?.close()
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same.
    <dialog
      ref={dialog}
      class="drawer"
      aria-label={printable(title)}
      onClose={onClose}
      onClick={({ target, detail }) => target === dialog.current && detail < 2 && close()}
    >
      <header>
        <h2>{printable(title)}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <div class="drawer-body">{children}</div>
    </dialog>
  )
}

/** Words that pass. It is a popover so that it shows over an open sheet. */
export function Toast({ text, onDone }: { text: string; onDone: () => void }) {
  const note = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    note.current?.showPopover?.()
    const timer = setTimeout(onDone, 3000 + 40 * text.length)
    return () => clearTimeout(timer)
  }, [])
  return (
    <p ref={note} class="toast" role="alert" popover="manual">
      {printable(text)}
    </p>
  )
}
