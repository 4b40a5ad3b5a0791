import { useEffect, useState } from 'preact/hooks'
import { type Chronicle, type Moment, momentAt } from './chronicle.ts'

export interface Player {
  /** How long the present moment stays, in milliseconds. It is left out while play is paused. */
  readonly pace?: number
  readonly speed: number
  readonly setSpeed: (speed: number) => void
  readonly toggle: () => void
  readonly pause: () => void
}

/** A moment stays longer when there is more to read. */
const paceOf = ({ events }: Moment): number =>
  800 + 300 * Math.min(20, events.filter(({ type }) => type === 'rolled' || type === 'damaged').length)

/** Steps through the moments by itself. */
export function usePlayer(chronicle: Chronicle, at: number, seek: (at: number) => void): Player {
  const [playing, setPlaying] = useState(false)
  const [speed, setSpeed] = useState(1)
  const pace = playing ? paceOf(momentAt(chronicle, at)) / speed : undefined
  const pause = () => setPlaying(false)
  useEffect(() => {
    if (pace === undefined) return undefined
    const timer = setTimeout(() => (at === chronicle.last ? pause() : seek(at + 1)), pace)
    return () => clearTimeout(timer)
  }, [at, pace])
  const toggle = () => {
    if (!playing) seek(at === chronicle.last ? 0 : at)
    setPlaying(!playing)
  }
  return { pace, speed, setSpeed, toggle, pause }
}
