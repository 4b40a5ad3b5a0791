import { type Allowance, type Facing, type Hex, type Layer, type Ship, sameHex } from '@aerobrake/events'
import { ahead } from '../hex/geometry.ts'
import { firstOf } from '../rule/first-of.ts'
import type { Situation } from '../rule/play.ts'
import { hexesAlong, inHexes } from './path.ts'

/** The movement that a hex costs when it is flown straight with a pull, and straight against it. */
export const PULL_COST = { with: 0.5, against: 2 }

/** What shapes every move in one layer. */
export interface Surroundings {
  readonly pull?: Facing
  /** What fills a hex that cannot be entered. */
  readonly barrier?: (hex: Hex) => string | undefined
}

export const OPEN: Surroundings = {}

export function surroundingsOf({ state, rules }: Situation, layer: Layer): Surroundings {
  const pull = firstOf(rules.hooks.pulls, (pulls) => pulls(state, layer))
  let barrier: Surroundings['barrier']
  for (const bars of rules.hooks.barsHex) {
    const [earlier, next] = [barrier, bars(state, layer)]
    if (next) barrier = (hex) => earlier?.(hex) ?? next(hex)
  }
  return pull || barrier ? { pull, barrier } : OPEN
}

/** The most hexes that an allowance can cover. */
export const furthest = ({ pull }: Surroundings, { hexes }: Allowance): number =>
  pull ? hexes / PULL_COST.with : hexes

/** The movement that one step costs. */
export function costOfStep({ pull }: Surroundings, from: Hex, to: Hex): number {
  if (pull && sameHex(ahead(from, pull), to)) return PULL_COST.with
  return pull && sameHex(ahead(to, pull), from) ? PULL_COST.against : 1
}

/** How many of some hexes can be flown with so much movement, and why no more, unless they all can. */
export function firstLimit(
  around: Surroundings,
  from: Hex,
  hexes: readonly Hex[],
  movement: number,
): { readonly entered: number; readonly why: string } | undefined {
  let left = movement
  for (const [entered, hex] of hexes.entries()) {
    const barrier = around.barrier?.(hex)
    if (barrier) return { entered, why: `${barrier} is in the way at ${hex.q},${hex.r}` }
    left -= costOfStep(around, hexes[entered - 1] ?? from, hex)
    if (left < 0) return { entered, why: `in this gravity its movement runs out after ${inHexes(entered)}` }
  }
  return undefined
}

/** The longest path with no turns that a ship can fly. */
export function straightPath(around: Surroundings, ship: Ship, allowance: Allowance): string {
  const path = 'F'.repeat(furthest(around, allowance))
  const limit = firstLimit(around, ship.position, hexesAlong(ship, path, allowance), allowance.hexes)
  return path.slice(0, limit?.entered)
}
