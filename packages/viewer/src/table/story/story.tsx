import { crewName, type Log, listed, type State } from '@aerobrake/events'
import type { Line } from '@aerobrake/replay'
import { useState } from 'preact/hooks'
import { Icon } from '../../shared/icons.tsx'
import { LinkedText } from '../../shared/linked-text.tsx'
import { printable } from '../../svg/words.ts'
import { Button, Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import css from './story.css?raw'
import { useStory } from './use-story.ts'

/** How many entries are told at first, and how many more for each touch on "Earlier". */
const PAGE = 40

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

/** Lines of the story, held at the foot of their box so that the newest is in view. */
function Lines({ lines }: { lines: readonly Line[] }) {
  const { log, state } = useSession()
  let place = 0
  return (
    <ol>
      {lines.map(({ entry, kind, text, parts }, index) => {
        place = lines[index - 1]?.entry === entry ? place + 1 : 0
        const sender = place === 0 && senderOf(log, state, entry)
        return (
          <li key={`${entry}/${place}`} class={`told ${kind}`}>
            {kind === 'heading' ? text : <LinkedText parts={parts} />}
            {kind !== 'heading' && sender && <small class="sender"> {printable(sender)}</small>}
          </li>
        )
      })}
    </ol>
  )
}

/** The latest story. It fills the box that it is given. */
export function Story({ entries = PAGE }: { entries?: number }) {
  useStyles(css)
  const lines = useStory(entries)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so a keyboard must be able to reach it.
    <div class="live-story" role="log" aria-label="Story" tabIndex={0}>
      {lines.length > 0 ? <Lines lines={lines} /> : <p class="told small">Nothing has happened yet.</p>}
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
