import { useEffect, useMemo, useState } from 'preact/hooks'
import { roundedUp } from '../map/camera.ts'
import { type Chronicle, roundFrom, stretchAt } from './chronicle.ts'
import { useWindowEvent } from './hooks.ts'
import { IconButton } from './icons.tsx'

const BARS = 120
const ROUND_LABELS = 10
const PACE_MS = 600

const shareAt = ({ first, last }: Chronicle, entry: number): number =>
  (entry - first) / Math.max(1, last - first)

/** Damage as stacked bars, solid for hull and pale for shields, with a tick at the start of each round. */
function DamageChart({ chronicle }: { chronicle: Chronicle }) {
  const bars = new Map<number, { hull: number; all: number }>()
  const steps = Math.max(1, Math.min(BARS, chronicle.last - chronicle.first))
  for (const { entry, hull, shields } of chronicle.damage) {
    const step = Math.round(shareAt(chronicle, entry) * steps)
    const bar = bars.get(step) ?? { hull: 0, all: 0 }
    bars.set(step, { hull: bar.hull + hull, all: bar.all + hull + shields })
  }
  const tallest = Math.max(1, ...[...bars.values()].map(({ all }) => all))
  const every = roundedUp(chronicle.stretches.length / ROUND_LABELS)
  const ticks = chronicle.stretches.filter((_, index) => (index + 1) % every === 0)
  return (
    <svg class="profile" aria-hidden="true">
      {ticks.map(({ round, first }) => (
        <svg key={first} x={`${100 * shareAt(chronicle, first)}%`} aria-hidden="true">
          <path d="M0 0V46" />
          <text x="4" y="46">
            {round}
          </text>
        </svg>
      ))}
      {[...bars].map(([step, { hull, all }]) => (
        <svg key={step} x={`${(100 * step) / steps}%`} aria-hidden="true">
          <path class="shields" d={`M0 28v${(-26 * all) / tallest}`} />
          <path class="hull" d={`M0 28v${(-26 * hull) / tallest}`} />
        </svg>
      ))}
    </svg>
  )
}

interface Props {
  readonly chronicle: Chronicle
  readonly entry: number
  readonly onSeek: (entry: number) => void
}

export function Timeline({ chronicle, entry, onSeek }: Props) {
  const { first, last } = chronicle
  const [playing, setPlaying] = useState(false)
  const seek = (to: number) => {
    setPlaying(false)
    onSeek(to)
  }
  const togglePlay = () => {
    if (!playing && entry === last) onSeek(first)
    setPlaying(!playing)
  }
  useEffect(() => {
    if (entry === last) setPlaying(false)
    if (!playing) return undefined
    const timer = setTimeout(() => onSeek(entry + 1), PACE_MS)
    return () => clearTimeout(timer)
  }, [playing, entry, last, onSeek])

  const byRound = (way: 1 | -1) => seek(roundFrom(chronicle, entry, way))
  useWindowEvent('keydown', (event) => {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event
    const onSlider = target instanceof HTMLInputElement && target.type === 'range'
    if (
      altKey ||
      ctrlKey ||
      metaKey ||
      (target instanceof Element && target.closest('dialog, input[type=text]'))
    )
      return
    const step = (way: 1 | -1) => (shiftKey ? byRound(way) : seek(entry + way))
    const anywhere = { ArrowLeft: () => step(-1), ArrowRight: () => step(1) }
    // Elsewhere these keys scroll.
    const slider = { PageUp: () => byRound(1), PageDown: () => byRound(-1), ' ': togglePlay }
    const action = new Map(Object.entries({ ...anywhere, ...(onSlider && slider) })).get(key)
    if (!action) return
    event.preventDefault()
    action()
  })

  const profile = useMemo(() => <DamageChart chronicle={chronicle} />, [chronicle])
  const { round } = stretchAt(chronicle, entry)
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="transport">
        <IconButton icon="first" label="Back a round" onClick={() => byRound(-1)} />
        <IconButton icon="previous" label="Previous entry" onClick={() => seek(entry - 1)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={togglePlay}
        />
        <IconButton icon="next" label="Next entry" onClick={() => seek(entry + 1)} />
        <IconButton icon="last" label="On a round" onClick={() => byRound(1)} />
      </div>
      <div class="track">
        {profile}
        <input
          type="range"
          min={first}
          max={last}
          value={entry}
          aria-label="Entry"
          aria-valuetext={`Entry ${entry} of ${last}, round ${round}`}
          style={{ '--played': `${100 * shareAt(chronicle, entry)}%` }}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="position">
        <strong>Round {round}</strong>
        <span>
          Entry {entry} of {last}
        </span>
      </p>
    </section>
  )
}
