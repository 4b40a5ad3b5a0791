import type { Entry, GameEvent, Log, State } from '@aerobrake/events'
import { stateAt } from '@aerobrake/replay'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Frame } from '../../map/frame.ts'
import { DURATION, prefersStill } from '../../shared/use-progress.ts'
import { useSession } from '../kit/session.ts'
import { useFold } from '../kit/use-fold.ts'

/** A map that is further behind than this skips ahead. */
const MOST_QUEUED = 6
const PAUSE = 180

const isSeen = (event: GameEvent): boolean =>
  event.type === 'moved' ||
  event.type === 'damaged' ||
  (event.type === 'rolled' && event.target !== undefined && event.ship !== undefined)

/** The events that the map draws with a state: its round's, and until ships move again, the last round's shots. */
function eventsShown({ entries }: Log, { entries: last, round, phase }: State): GameEvent[] {
  const events: GameEvent[] = []
  let lastStep = 0
  for (let at = entries.findLastIndex(({ n }) => n <= last); at >= 0; at--) {
    for (const event of entries[at]?.events.toReversed() ?? []) {
      if (event.type === 'rewound') return events.reverse()
      if (event.type === 'step-began' && event.round < round)
        return events.slice(0, phase === 'engineering' ? undefined : lastStep).reverse()
      events.push(event)
      if (event.type === 'step-began') lastStep = events.length
    }
  }
  return events.reverse()
}

function frameOf(log: Log, live: State, entry?: Entry): Frame {
  const state = !entry || entry.n === live.entries ? live : stateAt(log, entry.n)
  return { state, events: eventsShown(log, state), fresh: entry?.events ?? [] }
}

/** The frame to show: each new move and shot in its turn, and then the game as it stands. `skip` goes straight there. */
export function usePlayback(): { frame: Frame; skip: () => void } {
  const { log, state } = useSession()
  const [played, setPlayed] = useState<Entry>()
  const recent = useFold<readonly Entry[]>(
    () => [],
    (before, entries) =>
      prefersStill() || document.hidden || entries.some(({ command }) => command.type === 'rewind')
        ? []
        : [...before, ...entries.filter(({ events }) => events.some(isSeen))].slice(-MOST_QUEUED),
  )
  const playing = recent[played ? recent.indexOf(played) + 1 : 0]
  useEffect(() => {
    const timer = playing && setTimeout(() => setPlayed(playing), DURATION + PAUSE)
    return () => clearTimeout(timer)
  }, [playing])
  const frame = useMemo(() => frameOf(log, state, playing), [playing ?? state])
  return { frame, skip: () => setPlayed(recent.at(-1)) }
}
