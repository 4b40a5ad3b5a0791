import { type Allowance, type Hex, sameHex } from '@aerobrake/events'
import { extend, type Flight, finalHeading, TAKE_OFF, turnsInHand, whyNotStop } from './path.ts'

/** One letter of a path, in a tree that holds a shortest path to every hex and facing within reach. */
export interface Route {
  readonly path: string
  /** As seen by a ship at 0,0 facing n. */
  readonly hex: Hex
  readonly heading: number
  readonly flown: number
  /** The index of the route that this one extends. */
  readonly parent: number
  readonly entersHex: boolean
  /** It is the one to offer for its hex and facing. */
  readonly best: boolean
}

/** Three turns reach any facing, so more in hand are worth no more. */
const ENOUGH_TURNS = 3
const CACHED_TREES = 128

// Paths are relative, so one tree serves every ship with the same allowance, wherever it is.
const trees = new Map<string, readonly Route[]>()

/** With `via`, a path that crosses that hex is preferred to a shorter one that does not. */
export function routesFor(allowance: Allowance, via?: Hex): readonly Route[] {
  const { hexes, turnDistance, course, finish } = allowance
  const key = `${hexes} ${turnDistance} ${course} ${finish} ${via?.q} ${via?.r}`
  let tree = trees.get(key)
  if (!tree) {
    if (trees.size >= CACHED_TREES) trees.clear()
    tree = search(allowance, via)
    trees.set(key, tree)
  }
  return tree
}

interface Node {
  readonly flight: Flight
  readonly path: string
  readonly parent: number
  readonly crossed: boolean
}

const placeKey = ({ hex, heading }: Flight): number => ((hex.q + 512) * 1024 + hex.r + 512) * 6 + heading

function search(allowance: Allowance, via?: Hex): Route[] {
  const { turnDistance = 0 } = allowance
  const nodes: Node[] = [{ flight: TAKE_OFF, path: '', parent: -1, crossed: false }]
  const readiest = new Map([[2 * placeKey(TAKE_OFF), 0]])

  /** A later arrival is worth keeping only if it is readier to turn. */
  const grow = (parent: number, letter: string): void => {
    const from = nodes[parent]
    const flight = from && extend(from.flight, letter, allowance)
    if (!from || typeof flight !== 'object') return
    const crossed = from.crossed || (via !== undefined && sameHex(flight.hex, via))
    const key = 2 * placeKey(flight) + Number(crossed)
    const readiness = flight.spinning
      ? -99
      : turnDistance
        ? Math.min(turnDistance, flight.straight)
        : Math.min(ENOUGH_TURNS, turnsInHand(flight))
    if (readiness <= (readiest.get(key) ?? Number.NEGATIVE_INFINITY)) return
    readiest.set(key, readiness)
    nodes.push({ flight, path: from.path + letter, parent, crossed })
  }

  for (let start = 0; start < nodes.length; ) {
    for (let index = start; index < nodes.length; index++) for (const turn of 'LR') grow(index, turn)
    const end = nodes.length
    for (; start < end; start++) grow(start, 'F')
  }

  const best = new Map<number, Node>()
  for (const node of nodes) {
    const rival = best.get(placeKey(node.flight))
    if ((!rival || (node.crossed && !rival.crossed)) && !whyNotStop(node.flight, allowance))
      best.set(placeKey(node.flight), node)
  }
  return nodes.map((node) => ({
    path: node.path,
    hex: node.flight.hex,
    heading: finalHeading(node.flight, allowance),
    flown: node.flight.flown,
    parent: node.parent,
    entersHex: node.path.endsWith('F'),
    best: best.get(placeKey(node.flight)) === node,
  }))
}
