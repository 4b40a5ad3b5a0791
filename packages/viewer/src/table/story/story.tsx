import { crewName, type Log, listed, type State } from '@aerobrake/events'
import type { Line } from '@aerobrake/replay'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { useSize } from '../../shared/hooks.ts'
import { Icon } from '../../shared/icons.tsx'
import { LinkedText } from '../../shared/linked-text.tsx'
import { printable } from '../../svg/words.ts'
import { Button, Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import css from './story.css?raw'
import { useStory } from './use-story.ts'

/** How many entries are told at first, and how many more for each touch on "Earlier". */
const PAGE = 24
/** A reader who has scrolled back by this many pixels is left there, unless the box is smaller still. */
const SCROLLED_AWAY = 80

/** Who sent an entry's command, where that is not plain from who acts in it. */
function senderOf({ entries }: Log, state: State, n: number): string | undefined {
  const command = entries[n - (entries[0]?.n ?? 0)]?.command
  if (!command || !('by' in command) || !command.by || command.type === 'advance') return undefined
  if (command.by === 'autopilot') return 'autopilot'
  const names = command.by.map((ref) => {
    const [ship = '', crew] = ref.split('/')
    return crew ? crewName(state, ship, crew) : (state.ships[ship]?.name ?? ship)
  })
  return `sent by ${listed(names)}`
}

function Told({ line, isFirst }: { line: Line; isFirst: boolean }) {
  const { log, state } = useSession()
  // Preact skips a line when it gets the same node back.
  return useMemo(() => {
    const { entry, kind, text, parts } = line
    const sender = isFirst && kind !== 'heading' && senderOf(log, state, entry)
    return (
      <li class={`told ${kind}`}>
        {kind === 'heading' ? text : <LinkedText parts={parts} />}
        {sender && <small class="sender"> {printable(sender)}</small>}
      </li>
    )
  }, [line])
}

function Lines({ lines }: { lines: readonly Line[] }) {
  let place = 0
  return (
    <ol>
      {lines.map((line, index) => {
        place = lines[index - 1]?.entry === line.entry ? place + 1 : 0
        return <Told key={`${line.entry}/${place}`} line={line} isFirst={place === 0} />
      })}
    </ol>
  )
}

/** The latest story. It fills the box that it is given. */
export function Story({ entries = PAGE }: { entries?: number }) {
  useStyles(css)
  const story = useStory(entries)
  const lines = useMemo(() => (story.at(-1)?.kind === 'heading' ? story.slice(0, -1) : story), [story])
  const box = useRef<HTMLDivElement>(null)
  const size = useSize(box)
  /** Where it last scrolled itself to. Any other place is the reader's doing. */
  const followedTo = useRef(0)
  useLayoutEffect(() => {
    const scroller = box.current
    const newest = scroller?.querySelector('li:last-child')
    if (!scroller || !newest) return
    if (scroller.clientHeight > SCROLLED_AWAY && scroller.scrollTop < followedTo.current - SCROLLED_AWAY)
      return
    // Of a line too tall for the box, the start matters most.
    scroller.scrollTop = Math.min(0, scroller.clientHeight - newest.clientHeight)
    followedTo.current = scroller.scrollTop
  }, [lines, size])
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so a keyboard must be able to reach it.
    <div class="live-story" ref={box} role="log" aria-label="Story" tabIndex={0}>
      {lines.length > 0 ? <Lines lines={lines} /> : <p class="told">Nothing has happened yet.</p>}
    </div>
  )
}

/** The latest story, with a way into the whole of it. */
export function StoryPanel() {
  const { log } = useSession()
  const [entries, setEntries] = useState(0)
  return (
    <div class="story-panel">
      <Story />
      <button
        type="button"
        class="icon-button"
        aria-label="The whole story"
        title="The whole story"
        onClick={() => setEntries(2 * PAGE)}
      >
        <Icon name="story" />
      </button>
      {entries > 0 && (
        <Sheet title="The story" onClose={() => setEntries(0)}>
          <div class="whole-story">
            {entries < log.entries.length && (
              <Button kind="quiet" onClick={() => setEntries(2 * entries)}>
                Earlier
              </Button>
            )}
            <Story key={entries} entries={entries} />
          </div>
        </Sheet>
      )}
    </div>
  )
}
