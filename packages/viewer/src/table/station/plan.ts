import {
  type Action,
  type Destination,
  hexName,
  type LegalCommand,
  type Odds,
  type ShotOption,
} from '@aerobrake/core'
import {
  ARCS,
  type Arc,
  type Facing,
  type Hex,
  type PlainCommand,
  remembered,
  sameHex,
} from '@aerobrake/events'
import { hexOf, safestFirst, volleyOf } from '@aerobrake/table'

/** What a player has selected. It names its choices, so that it outlasts the list of actions that it was made from. */
export interface Draft {
  readonly type: Action['type']
  readonly way: string
  readonly computer?: boolean
  /** For each target. */
  readonly quadrants?: Readonly<Record<string, Arc | undefined>>
  readonly shots?: readonly string[]
  readonly move?: { readonly position: Hex; readonly facing: Facing }
  /** The hex that the map has closed in on. */
  readonly closeUp?: Hex
  /** How many Shield Points to move. Left out, all that may be. */
  readonly points?: number
  /** One for each touch on a quadrant. Regained points are shared among them. */
  readonly shares?: readonly Arc[]
}

/** A draft as the game now stands. Whatever it names that is no longer open is left out, and never replaced. */
export interface Plan {
  readonly action: Action
  readonly draft: Draft
  readonly way?: LegalCommand
  readonly move?: Destination
  readonly shots: readonly ShotOption[]
  /** Left out while a choice is missing. */
  readonly command?: PlainCommand
}

/** These vary within a way. */
const VARIED = ['shots', 'path', 'points']

export const wayKey = ({ command }: LegalCommand, apartFrom: readonly string[] = VARIED): string =>
  JSON.stringify(Object.entries(command).filter(([field]) => !apartFrom.includes(field)))

export const shotKey = ({ weapon, target, arc }: ShotOption): string => `${weapon}/${target}/${arc}`

const knownEnds = new WeakMap<readonly Destination[], readonly Destination[]>()

/** The safest move to each hex, the safest of all first. A fast ship has thousands, so they are sorted only once. */
export const endsOf = (moves: readonly Destination[]): readonly Destination[] =>
  remembered(knownEnds, moves, () => {
    const seen = new Set<string>()
    return safestFirst(moves).filter(
      ({ position }) => !seen.has(hexName(position)) && seen.add(hexName(position)),
    )
  })

const worth = (odds?: Odds): number => (odds ? (odds.chance ?? 0) * 1000 + odds.bonus : 0)

/** The first of those with the best odds. */
export const likeliest = <Each extends { readonly check?: Odds }>(all: readonly Each[]): Each | undefined =>
  all.toSorted((a, b) => worth(b.check) - worth(a.check))[0]

/** Whom a way is aimed at, or may be. */
export const targetsOf = ({ command, shots }: LegalCommand): string[] =>
  shots?.map(({ target }) => target) ?? ('target' in command && command.target ? [command.target] : [])

/** A volley of as many of some shots as can go together, the first before the rest. */
export function volleyFrom(action: Action, wanted: readonly ShotOption[]): string[] {
  const chosen: ShotOption[] = []
  for (const shot of wanted) if (volleyOf(action, [shot], chosen).open.length > 0) chosen.push(shot)
  return chosen.map(shotKey)
}

/** A draft of one way that is ready to send. Of an earlier draft of the same action, it keeps what still makes sense. */
export function draftOf(action: Action, way: LegalCommand, earlier?: Draft): Draft {
  const { command, shots, moves } = way
  const kept = earlier?.type === action.type ? earlier : undefined
  const offered = 'shots' in command ? command.shots : []
  const isOffered = (shot: ShotOption) =>
    offered.some(({ weapon, target }) => weapon === shot.weapon && target === shot.target)
  return {
    type: action.type,
    way: wayKey(way),
    computer: kept?.computer,
    closeUp: kept?.closeUp,
    move: kept?.move ?? (moves && endsOf(moves)[0]),
    shots: shots && volleyFrom(action, shots.filter(isOffered)),
  }
}

/** A draft aimed at a ship, if the action can be. */
export function aimedAt(action: Action, target: string, earlier?: Plan): Draft | undefined {
  const ways = action.ways.filter((way) => targetsOf(way).includes(target))
  const way = ways.find((each) => each === earlier?.way) ?? likeliest(ways)
  if (!way) return undefined
  const draft = draftOf(action, way, earlier?.draft)
  const shots = way.shots?.filter((shot) => shot.target === target)
  return shots ? { ...draft, shots: volleyFrom(action, [...shots, ...(earlier?.shots ?? [])]) } : draft
}

/** A draft aimed at a hex, if the action can be. It keeps the other choices of an earlier plan where it may. */
export function placedAt(action: Action, hex: Hex, earlier?: Plan): Draft | undefined {
  const ways = action.ways.filter((way) => {
    const place = hexOf(way)
    return place && sameHex(place, hex)
  })
  const alike = ways.find((way) => earlier?.way && wayKey(way, ['hex']) === wayKey(earlier.way, ['hex']))
  const way = alike ?? likeliest(ways)
  return way && draftOf(action, way, earlier?.draft)
}

/** Some points dealt out in turn to the quadrants that were touched. */
export function shared(points: number, shares: readonly Arc[]): Partial<Record<Arc, number>> {
  const dealt = (index: number) => Math.floor(points / shares.length) + Number(index < points % shares.length)
  return Object.fromEntries(
    ARCS.filter((arc) => shares.includes(arc)).map((arc) => [
      arc,
      shares.reduce((sum, each, index) => sum + (each === arc ? dealt(index) : 0), 0),
    ]),
  )
}

function commandOf({ action, draft, way, move, shots }: Plan, computers: number): PlainCommand | undefined {
  if (!way) return undefined
  const { command, points } = way
  const computer = (nth: number) =>
    draft.computer && way.computer !== undefined && nth < computers && { computer: true }
  const quadrant = (target = '', open: readonly Arc[] = []) => {
    const chosen = open.find((arc) => arc === draft.quadrants?.[target])
    return chosen && { quadrant: chosen }
  }
  if ('path' in command) return move && { ...command, path: move.path }
  if ('shots' in command) {
    const volley = shots.map(({ weapon, target, quadrants }, nth) => ({
      weapon,
      target,
      ...quadrant(target, quadrants),
      ...computer(nth),
    }))
    return volleyOf(action, [], shots).isReady ? { ...command, shots: volley } : undefined
  }
  const shields =
    points &&
    ('points' in command
      ? { points: Math.min(points, draft.points ?? points) }
      : draft.shares && { shields: shared(points, draft.shares) })
  return { ...command, ...(shields || {}), ...quadrant(targetsOf(way)[0], way.quadrants), ...computer(0) }
}

/** `computers` is how many computer bonuses the ship has left. */
export function planOf(draft: Draft, action: Action, computers: number): Plan {
  const way = action.ways.find((each) => wayKey(each) === draft.way)
  const move = way?.moves?.find(
    ({ position, facing }) => facing === draft.move?.facing && sameHex(position, draft.move.position),
  )
  const shots = (draft.shots ?? []).flatMap((key) => way?.shots?.find((shot) => shotKey(shot) === key) ?? [])
  const plan = { action, draft, way, move, shots }
  return { ...plan, command: commandOf(plan, computers) }
}
