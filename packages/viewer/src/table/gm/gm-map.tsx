import { heading } from '@aerobrake/core'
import { type Hex, sameHex } from '@aerobrake/events'
import { pixelOf } from '../../map/camera.ts'
import type { Canvas } from '../../map/canvas.ts'
import { cellsOf, outlineOf } from '../../map/cells.ts'
import type { Overlay } from '../../map/draw-map.ts'
import { lookOf } from '../../map/hazards.ts'
import { HEXAGON } from '../../map/ships.ts'
import { silhouette } from '../../map/silhouette.ts'
import { gap, pathThrough, placedAt } from '../../svg/point.ts'
import { shape } from '../../svg/shape.ts'
import { useSession } from '../kit/session.ts'
import { type Drag, LiveMap, type Touched } from '../map/live-map.tsx'
import { stroked } from './painting.ts'
import type { HazardTask, SetTask, Task } from './task.ts'

/** In pixels. A press that moves less than `SLIP` is a touch, and a ship is caught from within `FINGER`. */
const SLIP = 8
const FINGER = 24

/** The map, on which the GM drags ships and paints hazards. */
export function GmMap({ task, setTask }: { task?: Task; setTask: SetTask }) {
  const { state, rules } = useSession()
  const edited = task?.kind === 'ship' ? state.ships[task.ship] : undefined
  const isPlacing = task?.kind === 'ship' && task.part === 'place'
  /** The ship that is being placed, where it would be. */
  const ghost =
    task?.kind === 'arrival' ? task.ship : isPlacing && edited ? { ...edited, ...task.place } : undefined

  function place(position: Hex, ship = edited?.id): void {
    if (task?.kind === 'arrival') setTask({ ...task, ship: task.ship && { ...task.ship, position } })
    else if (ship !== undefined) {
      const kept = task?.kind === 'ship' && task.ship === ship ? task.place : undefined
      setTask({ kind: 'ship', ship, part: 'place', place: { ...kept, position } })
    }
  }

  function paint(painting: HazardTask, brush: number, start: Hex): Drag {
    let [{ dabs }, last] = [painting, start]
    return ({ hex }) => {
      dabs = stroked(dabs, last, hex, brush)
      last = hex
      setTask({ ...painting, dabs })
    }
  }

  function drag(from: Touched): Drag | undefined {
    if (state.phase === 'ended') return undefined
    if (task?.kind === 'hazard')
      return task.brush === undefined ? undefined : paint(task, task.brush, from.hex)
    const isGhost =
      ghost &&
      (sameHex(ghost.position, from.hex) || gap(pixelOf(from.camera, ghost.position), from.at) <= FINGER)
    if (!isGhost && (task?.kind === 'arrival' || from.ship === undefined)) return undefined
    let hasMoved = false
    return (to) => {
      hasMoved ||= gap(to.at, from.at) > SLIP
      if (hasMoved) place(to.hex, isGhost ? undefined : from.ship)
    }
  }

  function touch(touched: Touched): void {
    const { hex, ship } = touched
    if (task?.kind === 'hazard') drag(touched)?.(touched, true)
    else if (task?.kind === 'arrival' || (isPlacing && task.place)) place(hex)
    else if (ship !== undefined && ship !== edited?.id)
      setTask({ kind: 'ship', ship, part: task?.kind === 'ship' ? task.part : 'damage' })
    else if (isPlacing) place(hex)
  }

  function overlay({ camera, palette }: Canvas): Overlay {
    if (task?.kind === 'hazard' && task.brush !== undefined) {
      const color = lookOf(rules, task.hazard)[palette.theme]
      const d = outlineOf(camera, cellsOf(camera, task.dabs))
      const under = [shape('path', { class: 'gm-paint', d, fill: color, stroke: color })]
      return { under, caption: 'Drag to paint' }
    }
    if (!ghost) return task || state.phase === 'ended' ? {} : { caption: 'Drag or touch a ship' }
    const caption = 'Drag it, or touch a hex'
    if (isPlacing && !task.place) return { caption }
    const at = pixelOf(camera, ghost.position)
    const known = state.sides.indexOf(ghost.side)
    const token = { side: known < 0 ? state.sides.length : known, status: 'active', hidden: false } as const
    const size = Math.max(16, camera.hexSize)
    const tether = edited && !edited.unplaced && pathThrough([pixelOf(camera, edited.position), at])
    return {
      caption,
      under: tether ? [shape('path', { class: 'gm-tether', d: tether })] : [],
      over: [
        shape('path', { class: 'gm-ghost', d: HEXAGON, transform: placedAt(at, 0, size) }),
        silhouette(palette, token, placedAt(at, 60 * heading(ghost.facing), size / 15)),
      ],
    }
  }

  return <LiveMap own={edited?.id} overlay={overlay} onDrag={drag} onTouch={touch} />
}
