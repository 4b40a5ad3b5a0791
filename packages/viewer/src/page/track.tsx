import { useMemo, useRef } from 'preact/hooks'
import { useSize } from '../shared/hooks.ts'
import { type Chronicle, momentAt } from './chronicle.ts'
import { Profile, shareAt } from './profile.tsx'

/** The thumb stops this far from each end. */
const INSET = 8
/** A finger that has gone this far sideways is dragging, and not scrolling. */
const SLOP = 8

interface Props {
  readonly chronicle: Chronicle
  readonly at: number
  readonly onSeek: (at: number) => void
}

/** The slider. The track takes the pointer in its place, since a slider jumps to a finger that only means to scroll. */
export function Track({ chronicle, at, onSeek }: Props) {
  const track = useRef<HTMLDivElement>(null)
  const slider = useRef<HTMLInputElement>(null)
  const press = useRef<{ x: number; y: number; dragging: boolean }>(undefined)
  const width = (useSize(track)?.width ?? 0) - 2 * INSET
  const profile = useMemo(
    () => width > 0 && <Profile chronicle={chronicle} width={width} />,
    [chronicle, width],
  )

  const point = ({ type, clientX: x, clientY: y, pointerType, pointerId, button }: PointerEvent) => {
    if (type === 'pointerdown' && button === 0) {
      press.current = { x, y, dragging: pointerType === 'mouse' }
      track.current?.setPointerCapture(pointerId)
    }
    const down = press.current
    if (!down || !track.current) return
    const [across, along] = [Math.abs(y - down.y), Math.abs(x - down.x)]
    down.dragging ||= along > Math.max(SLOP, across) || (type === 'pointerup' && across < SLOP)
    if (!down.dragging) return
    slider.current?.focus({ preventScroll: true })
    onSeek(Math.round((chronicle.last * (x - track.current.getBoundingClientRect().left - INSET)) / width))
  }
  const { entry, round } = momentAt(chronicle, at)
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the slider inside it is the control
    <div
      class="track"
      ref={track}
      onPointerDown={point}
      onPointerMove={point}
      onPointerUp={point}
      onLostPointerCapture={() => {
        press.current = undefined
      }}
      // A press would otherwise take the focus from the slider.
      onMouseDown={(event) => event.preventDefault()}
    >
      {profile}
      <input
        ref={slider}
        type="range"
        max={chronicle.last}
        value={at}
        aria-label="Moment"
        aria-valuetext={`Round ${round}, entry ${entry}`}
        style={{ '--played': `${100 * shareAt(chronicle, at)}%` }}
        onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
      />
    </div>
  )
}
