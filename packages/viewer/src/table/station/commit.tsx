import type { Command } from '@aerobrake/events'
import type { ComponentChildren } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { useSession } from '../kit/session.ts'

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
