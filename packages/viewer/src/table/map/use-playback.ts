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

/** The events of a round up to the end of an entry. Nothing before a rewind counts. */
function eventsOfRound({ entries }: Log, last: number, round: number): GameEvent[] {
  const events: GameEvent[] = []
  for (let at = entries.findLastIndex(({ n }) => n <= last); at >= 0; at--) {
    for (const event of entries[at]?.events.toReversed() ?? []) {
      if (event.type === 'rewound' || (event.type === 'step-began' && event.round < round))
        return events.reverse()
      events.push(event)
    }
  }
  return events.reverse()
}

function frameOf(log: Log, live: State, { n, events: fresh }: Entry): Frame {
  const state = n === live.entries ? live : stateAt(log, n)
  // Hits land in the entry that ends a round, so its frame keeps that round's shots.
  const round = Math.min(
    state.round,
    ...fresh.flatMap((event) => (event.type === 'step-began' ? event.round : [])),
  )
  return { state, events: eventsOfRound(log, n, round), fresh }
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
  const frame = useMemo(
    () =>
      playing
        ? frameOf(log, state, playing)
        : { state, events: eventsOfRound(log, state.entries, state.round), fresh: [] },
    [playing ?? state],
  )
  return { frame, skip: () => setPlayed(recent.at(-1)) }
}
