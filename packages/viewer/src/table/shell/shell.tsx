import type { ComponentChildren } from 'preact'
import { DicePrompt } from '../dice/dice.tsx'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import { Alarms, ProofBadge } from '../proof/proof.tsx'
import css from './shell.css?raw'
import { TurnBanner } from './turn-banner.tsx'

interface Props {
  /** It is the reader's turn: the banner says this, and lights up. */
  readonly call?: string
  /** Buttons for the end of the top bar. */
  readonly tools?: ComponentChildren
  /** For a television: no controls. */
  readonly passive?: boolean
  /** One element, which is given all the room that is left. */
  readonly children: ComponentChildren
}

/** What every screen has: whose turn it is, the connection, the proof and the prompt for real dice. */
export function Shell({ call, tools, passive, children }: Props) {
  useStyles(css)
  const { connection } = useSession().seat
  return (
    <div class="shell">
      <header class={call ? 'top called' : 'top'}>
        <TurnBanner call={call} />
        {!passive && <ProofBadge />}
        {tools}
      </header>
      <Alarms />
      {connection === 'gone' && (
        <p class="notice bad" role="alert">
          This link no longer works. Ask the GM for a new one.
        </p>
      )}
      <div class="screen">
        {children}
        {connection === 'reconnecting' && (
          <p class="reconnecting" role="status">
            Reconnecting…
          </p>
        )}
      </div>
      {!passive && <DicePrompt />}
    </div>
  )
}
