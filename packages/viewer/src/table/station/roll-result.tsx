import { isTracking } from '@aerobrake/core'
import { capital, crewName, type Entry, type Roll } from '@aerobrake/events'
import { narrate } from '@aerobrake/replay'
import { spoken } from '@aerobrake/table'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { printable } from '../../svg/words.ts'
import { useSession } from '../kit/session.ts'
import { useFold } from '../kit/use-fold.ts'

const SHOWN_FOR = 4500
const MOST_DICE = 3

/** The checks that some crew made in an entry that a person sent for their ship. */
function checksIn({ command, events }: Entry, crew: readonly string[]): Roll[] {
  if (!('ship' in command) || command.by === 'autopilot') return []
  return events
    .filter((event) => event.type === 'rolled')
    .filter(
      (roll) =>
        roll.success !== undefined &&
        !roll.discarded &&
        roll.ship === command.ship &&
        crew.includes(`${roll.ship}/${roll.crew}`),
    )
    .filter((roll) => !('crew' in command) || roll.crew === (command.crew ?? roll.crew))
}

/** It covers neither the map nor the actions, so it holds nobody up. */
export function RollResult({
  entry,
  rolls,
  onDismiss,
}: {
  entry: Entry
  rolls: readonly Roll[]
  onDismiss: () => void
}) {
  const { log, state, seat, explain } = useSession()
  // There is little room, so each line is told from its roll on.
  const told = useMemo(
    () =>
      narrate(log, { from: entry.n, to: entry.n, houseRules: seat.houseRules })
        .map(({ parts }) => {
          const start = parts.findIndex((part) => rolls.some(({ roll }) => roll === part.roll))
          return start < 0
            ? ''
            : parts
                .slice(start)
                .map(({ text }) => text)
                .join('')
        })
        .join(' '),
    [],
  )
  const [good, bad] = rolls.every((roll) => roll.weapon && !isTracking(state, roll))
    ? ['Hit', 'Miss']
    : ['Success', 'Failure']
  const [first] = rolls
  const whose =
    first &&
    `${capital(crewName(state, first.ship, first.crew))}, ${spoken(first.weapon ? entry.command.type : first.rule)}:`
  const passed = rolls.filter(({ success }) => success).length
  return (
    <div class={passed ? 'roll-result passed' : 'roll-result'} role="status" aria-label="Your roll">
      <button type="button" class="dismiss" aria-label="Dismiss" onClick={onDismiss} />
      {rolls.slice(0, MOST_DICE).map(({ roll, faces, total, success }) => (
        <button
          key={roll}
          type="button"
          class={success ? 'die passed' : 'die'}
          aria-label={`Explain roll ${roll}`}
          onClick={() => explain(roll)}
        >
          <svg viewBox="-24 -26 48 52" aria-hidden="true">
            <path d="M0-24 21-12V12L0 24-21 12V-12Z" />
            <path d="M0-24V-17L-16 10H16L0-17M-21 12-16 10 0 24 16 10 21 12M-16 10-21-12 0-17 21-12 16 10" />
          </svg>
          <span>{faces[0] ?? total}</span>
        </button>
      ))}
      <p>
        <strong>
          {passed === rolls.length
            ? `✓ ${good}`
            : passed
              ? `✓ ${good}: ${passed} of ${rolls.length}`
              : `✗ ${bad}`}
        </strong>{' '}
        <b>{printable(whose ?? '')}</b> {printable(told)}
      </p>
    </div>
  )
}

/** The latest roll that some crew have just made, for a few seconds or until it is dismissed. */
export function useRollResult(crew: readonly string[]) {
  const latest = useFold<Entry | undefined>(
    () => undefined,
    (before, entries) => entries.findLast((entry) => checksIn(entry, crew).length > 0) ?? before,
  )
  const [done, setDone] = useState<Entry>()
  const dismiss = () => setDone(latest)
  useEffect(() => {
    const timer = setTimeout(dismiss, SHOWN_FOR)
    return () => clearTimeout(timer)
  }, [latest])
  const rolls = latest && latest !== done ? checksIn(latest, crew) : []
  return { result: latest && rolls.length > 0 ? { entry: latest, rolls } : undefined, dismiss }
}
