import { stateAt } from '@aerobrake/replay'
import { commandWords } from '@aerobrake/table'
import { useMemo } from 'preact/hooks'
import { printable } from '../../svg/words.ts'
import { Button } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'

/** Every side reads it, so it must not say what was undone. */
const REASON = 'Undo'

/** Takes back what waits for real dice, or else the last decision that a person made. */
export function Undo() {
  const { state, log, table, send, request } = useSession()
  const { undo } = table
  const undone = useMemo(() => {
    const command = log.entries.findLast(({ n }) => n === undo)?.command
    if (undo === undefined || !command) return undefined
    const before = stateAt(log, undo - 1)
    return { words: commandWords(before, command), round: before.round }
  }, [undo])
  const [declared, ...more] = table.declared.filter(({ by }) => by !== 'autopilot')
  const words = declared
    ? `${commandWords(state, declared)}${more.length > 0 ? ` and ${more.length} more` : ''}`
    : undone?.words
  // The autopilot may have played whole rounds since, and they go too.
  const verb = undone && state.round > undone.round + 1 ? `Undo to round ${undone.round}` : 'Undo'
  return (
    <Button
      icon="undo"
      disabled={!declared && undo === undefined}
      onClick={() =>
        declared
          ? request({ type: 'withdraw' })
          : undo !== undefined && send({ type: 'rewind', to: undo - 1, reason: REASON })
      }
    >
      <span class="gm-undo">
        {declared ? 'Withdraw' : verb} {words && <span class="clipped">{printable(words)}</span>}
      </span>
    </Button>
  )
}

export function Flow() {
  const { state, table, send } = useSession()
  const isDue = !table.hosting?.autoAdvance && table.awaited.length + table.declared.length === 0
  return (
    <div class="gm-flow">
      {table.hosting && <Undo />}
      {state.phase !== 'ended' && (
        <Button kind={isDue ? 'primary' : undefined} icon="last" onClick={() => send({ type: 'advance' })}>
          Advance
        </Button>
      )}
    </div>
  )
}
