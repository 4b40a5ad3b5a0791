import { useWindowEvent } from '../shared/hooks.ts'
import { IconButton } from '../shared/icons.tsx'
import { type Chronicle, momentAt, roundFrom } from './chronicle.ts'
import type { Player } from './player.ts'
import { Track } from './track.tsx'

const SPEEDS = [0.5, 1, 2, 4]

interface Props {
  readonly chronicle: Chronicle
  readonly at: number
  readonly player: Player
  readonly onSeek: (at: number) => void
}

export function Timeline({ chronicle, at, player, onSeek }: Props) {
  const { last } = chronicle
  const moment = momentAt(chronicle, at)
  const { speed, setSpeed, toggle: togglePlay } = player
  const playing = player.pace !== undefined
  const seek = (to: number) => {
    player.pause()
    onSeek(to)
  }
  const byRound = (way: 1 | -1) => seek(roundFrom(chronicle, at, way))
  useWindowEvent('keydown', (event) => {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey, defaultPrevented } = event
    const onSlider = target instanceof HTMLInputElement && target.type === 'range'
    const isTaken = target instanceof Element && target.closest('dialog, select, input[type=text]')
    if (altKey || ctrlKey || metaKey || defaultPrevented || isTaken) return
    const step = (way: 1 | -1) => (shiftKey ? byRound(way) : seek(at + way))
    const anywhere = { ArrowLeft: () => step(-1), ArrowRight: () => step(1) }
    // Elsewhere these keys scroll.
    const slider = { PageUp: () => byRound(1), PageDown: () => byRound(-1), ' ': togglePlay }
    const action = new Map(Object.entries({ ...anywhere, ...(onSlider && slider) })).get(key)
    if (!action) return
    event.preventDefault()
    action()
  })

  return (
    <section class="timeline" aria-label="Timeline">
      <div class="transport">
        <IconButton icon="first" label="Back a round" onClick={() => byRound(-1)} />
        <IconButton icon="previous" label="Step back" onClick={() => seek(at - 1)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={togglePlay}
        />
        <IconButton icon="next" label="Step on" onClick={() => seek(at + 1)} />
        <IconButton icon="last" label="On a round" onClick={() => byRound(1)} />
        <select
          aria-label="Speed"
          title="Speed"
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
      <Track chronicle={chronicle} at={at} onSeek={seek} />
      <p class="position">
        <strong>Round {moment.round}</strong>
        <span>
          Entry {moment.entry}
          <span> of {momentAt(chronicle, last).entry}</span>
        </span>
      </p>
    </section>
  )
}
