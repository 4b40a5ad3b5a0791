import type { Command } from '@aerobrake/events'
import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { useSession } from '../kit/session.ts'

/** The second half of a double tap, or a finger already on its way, lands within this many milliseconds. */
const SETTLING = 350

/** False for a moment after a value changes, and at first. */
export function useSettled(value: string): boolean {
  const [settled, setSettled] = useState<string>()
  useLayoutEffect(() => {
    setSettled(undefined)
    const timer = setTimeout(() => setSettled(value), SETTLING)
    return () => clearTimeout(timer)
  }, [value])
  return settled === value
}

interface Props {
  /** Left out while there is nothing to send. */
  readonly command?: Command
  /** It looks ready, but takes no touch yet. */
  readonly held: boolean
  readonly label: string
  readonly primary?: boolean
  readonly onSent?: () => void
  readonly children: ComponentChildren
}

/** The only kind of button at a station that plays a turn. */
export function Commit({ command, held, label, primary, onSent, children }: Props) {
  const { send } = useSession()
  const sending = useRef(false)
  const [busy, setBusy] = useState(false)
  async function click(): Promise<void> {
    if (!command || held || sending.current) return
    sending.current = true
    setBusy(true)
    const { ok } = await send(command)
    if (ok) onSent?.()
    sending.current = false
    setBusy(false)
  }
  return (
    <button
      type="button"
      class={`button commit ${command ? (primary ? 'primary' : '') : 'unready'}`}
      aria-label={label}
      aria-disabled={!command || held || busy}
      aria-busy={busy || undefined}
      onClick={click}
    >
      {children}
    </button>
  )
}
