import { type Action, ahead, type Destination, hexName } from '@aerobrake/core'
import { FACINGS, type Hex, type Ship, type State, sameHex } from '@aerobrake/events'
import { hexOf } from '@aerobrake/table'
import { useMemo } from 'preact/hooks'
import { inView, pixelOf } from '../../map/camera.ts'
import type { Canvas } from '../../map/canvas.ts'
import { gap } from '../../svg/point.ts'
import { useSession } from '../kit/session.ts'
import { LiveMap, type Touched } from '../map/live-map.tsx'
import type { Focus } from '../map/use-view.ts'
import { drawArcs, drawBorders, drawMove, drawReach, drawTarget } from './draw-plan.ts'
import { exchangesAt, MOST_EXCHANGES } from './guns.ts'
import { aimedAt, type Draft, draftOf, endsOf, type Plan, placedAt, targetsOf } from './plan.ts'

/** A hex of this radius is 44 pixels from edge to edge. */
const TOUCHABLE_HEX = 25.5
/** A touch this many pixels from the hexes on offer still picks the nearest. */
const SLACK = 22
const CROWD = 40

const NOWHERE: readonly Destination[] = []

const placeOf = ({ ships, contacts }: State, id: string) =>
  ships[id]?.unplaced ? undefined : (ships[id] ?? contacts[id]?.place)?.position

interface Props {
  readonly ship: Ship
  /** Those that a touch on the map may open, the likeliest first. */
  readonly actions: readonly Action[]
  /** The post is one that fires the ship's weapons. */
  readonly isGunnery: boolean
  readonly plan?: Plan
  readonly onChange: (draft: Draft) => void
  readonly onInspect: (ship: string) => void
}

/** The map as a control: it shows where an action can reach and what it can be aimed at, and a touch chooses. */
export function StationMap({ ship, actions, isGunnery, plan, onChange, onInspect }: Props) {
  const { state, rules } = useSession()
  const inHand = plan ? [plan.action] : actions
  const mover = inHand.find(({ ways }) => ways[0]?.moves)
  const route = mover && (plan?.way ?? mover.ways[0])
  const ends = route?.moves ? endsOf(route.moves) : NOWHERE
  const move = plan?.move
  const exchanges = useMemo(() => exchangesAt(state, rules, ship, move ?? ship), [state, ship, move])

  const ways = mover ? [] : inHand.flatMap(({ ways }) => ways)

  const targets = [...new Set(ways.flatMap(targetsOf))].filter(
    (id) => placeOf(state, id) && !ship.crew.some((member) => member.id === id),
  )
  // Hexes are marked only for an action that is open, since a field of rocks would bury the ships.
  const places = new Map(
    plan?.action.ways.flatMap((way) => hexOf(way) ?? []).map((hex) => [hexName(hex), hex]),
  )
  const place = plan?.way && hexOf(plan.way)
  // A ring must show round a rock, but in a crowd of hexes it would tangle with its neighbours.
  const ring = places.size > CROWD ? 0.55 : 1.15
  const chosen = plan?.way && (plan.way.shots ? plan.shots : [plan.way.command])
  const isChosen = (id: string) => Boolean(chosen?.some((aim) => 'target' in aim && aim.target === id))
  const fired = new Set(
    (chosen ?? ways.flatMap(({ command }) => ('target' in command ? command : []))).map(
      (aim) => 'weapon' in aim && aim.weapon,
    ),
  )
  // With no shot to take, a gunner still needs to see where the guns point.
  const weapons = ship.stats.weapons.filter(
    ({ id }) => fired.has(id) || (isGunnery && ways.length === 0 && !mover),
  )

  const isAiming = inHand[0]?.ways.some((way) => targetsOf(way).some((id) => targets.includes(id)))

  const closeUp = plan?.draft.closeUp
  const isTime = mover && (plan !== undefined || !mover.refusal)
  const focus = useMemo((): Focus | undefined => {
    if (!isTime)
      return places.size > 0
        ? { key: 'places', hexes: [ship.position, ...places.values()], also: [] }
        : undefined
    const also = exchangesAt(state, rules, ship, ship)
      .slice(0, MOST_EXCHANGES)
      .map(({ position }) => position)
    return closeUp
      ? {
          key: hexName(closeUp),
          hexes: FACINGS.map((facing) => ahead(closeUp, facing)),
          also: [ship.position, ...also],
          hexSize: TOUCHABLE_HEX,
        }
      : { key: 'reach', hexes: [ship.position, ...ends.map(({ position }) => position)], also }
  }, [isTime, closeUp, ends, [...places.keys()].join()])

  function touch({ hex, ship: touched, at, camera }: Touched): void {
    const away = ({ position }: Destination) => gap(pixelOf(camera, position), at)
    const end = ends[0] && ends.reduce((nearest, each) => (away(each) < away(nearest) ? each : nearest))
    const isOnShip = touched !== undefined && touched !== ship.id && !(end && sameHex(end.position, hex))
    if (mover && route && end && !isOnShip && away(end) <= camera.hexSize + SLACK) {
      // A close-up stays still while it shows all the chosen hex's neighbours.
      const isSteady =
        closeUp && FACINGS.every((facing) => inView(camera, pixelOf(camera, ahead(end.position, facing))))
      const needsCloseUp = closeUp !== undefined || matchMedia('(pointer: coarse)').matches
      onChange({
        ...draftOf(mover, route, plan?.draft),
        move: end,
        closeUp: isSteady ? closeUp : needsCloseUp ? end.position : undefined,
      })
      return
    }
    const offBy = (each: Hex) => gap(pixelOf(camera, each), at)
    const [nearest] = [...places.values()].sort((a, b) => offBy(a) - offBy(b))
    const placed =
      plan && nearest && offBy(nearest) <= camera.hexSize + SLACK && placedAt(plan.action, nearest, plan)
    if (placed) onChange(placed)
    if (placed || touched === undefined) return
    const [aimed] = targets.includes(touched)
      ? inHand.flatMap((action) => aimedAt(action, touched, plan) ?? [])
      : []
    if (aimed && !isChosen(touched)) onChange(aimed)
    else onInspect(touched)
  }

  const overlay = (canvas: Canvas, shown: State) => ({
    caption: mover
      ? isTime
        ? 'Touch a hex'
        : 'Touch a hex to plan'
      : place
        ? 'Touch a hex'
        : isAiming
          ? 'Touch a target'
          : '',
    under: [
      ...(ends.length > 0
        ? [
            drawReach(canvas, state, ship, ends),
            ...exchanges.slice(0, 1).map((enemy) => drawBorders(canvas.camera, enemy, 'enemy-borders')),
          ]
        : []),
      ...(move || weapons.length > 0
        ? [drawArcs(canvas, rules, ship, move ?? shown.ships[ship.id] ?? ship, weapons)]
        : []),
      ...[...places.values()].map((hex) =>
        drawTarget(canvas, hex, place !== undefined && sameHex(hex, place), ring * canvas.camera.hexSize),
      ),
      ...targets.flatMap((id) => {
        const position = placeOf(shown, id)
        return position ? drawTarget(canvas, position, isChosen(id)) : []
      }),
    ],
    over: move ? [drawMove(canvas, ship, state.sides.indexOf(ship.side), move, exchanges)] : [],
  })
  const controls = () =>
    plan &&
    closeUp && (
      <button
        type="button"
        class="button whole-move"
        onClick={() => onChange({ ...plan.draft, closeUp: undefined })}
      >
        Whole move
      </button>
    )
  return (
    <LiveMap
      controls={controls}
      own={ship.id}
      focus={focus}
      selection={plan?.draft}
      overlay={overlay}
      onTouch={touch}
      terse={isTime || places.size > 0}
    />
  )
}
