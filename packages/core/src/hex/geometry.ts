import { FACINGS, type Facing, type Hex } from '@aerobrake/events'

/** Any number of clockwise turns, as 0 to 5. */
export const sixths = (turns: number): number => ((turns % 6) + 6) % 6

export const heading = (facing: Facing): number => FACINGS.indexOf(facing)

/** A facing after some clockwise turns. */
export const turned = (facing: Facing, turns: number): Facing =>
  FACINGS[sixths(heading(facing) + turns)] ?? facing

export const add = (a: Hex, b: Hex): Hex => ({ q: a.q + b.q, r: a.r + b.r })
export const offset = (from: Hex, to: Hex): Hex => ({ q: to.q - from.q, r: to.r - from.r })

/** The hexes from one hex to another. */
export function distance(a: Hex, b: Hex): number {
  const q = a.q - b.q
  const r = a.r - b.r
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r))
}

/** An offset turned clockwise about 0,0. */
export function rotate({ q, r }: Hex, turns: number): Hex {
  for (let left = sixths(turns); left > 0; left--) {
    const next = q + r
    q = 0 - r
    r = next
  }
  return { q, r }
}

/** The hex some way off in a straight line. */
export const ahead = (from: Hex, facing: Facing, hexes = 1): Hex =>
  add(from, rotate({ q: 0, r: 0 - hexes }, heading(facing)))

/** The first hexes of the straight line from one hex through another, without the start. */
export function line(from: Hex, through: Hex, length = distance(from, through)): Hex[] {
  const span = distance(from, through)
  const { q, r } = offset(from, through)
  // The nudge settles a line that runs exactly between two hexes.
  return Array.from({ length: span && length }, (_, index) =>
    add(from, nearestHex((q * (index + 1)) / span + 1e-6, (r * (index + 1)) / span + 2e-6)),
  )
}

function nearestHex(q: number, r: number): Hex {
  const whole = { q: Math.round(q), r: Math.round(r), s: Math.round(-q - r) }
  const off = { q: Math.abs(whole.q - q), r: Math.abs(whole.r - r), s: Math.abs(whole.s + q + r) }
  if (off.q > off.r && off.q > off.s) return { q: -whole.r - whole.s, r: whole.r }
  return { q: whole.q, r: off.r > off.s ? -whole.q - whole.s : whole.r }
}

/** Every hex, nearest to the centre first. */
export function* spiral(center: Hex): Generator<Hex, never> {
  yield center
  for (let radius = 1; ; radius++) {
    for (const facing of FACINGS) {
      const corner = ahead(center, facing, radius)
      for (let along = 0; along < radius; along++) yield ahead(corner, turned(facing, 2), along)
    }
  }
}
