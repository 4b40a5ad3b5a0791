/** How often something happened, and the 95% Wilson interval for its true chance. All but `count` are from 0 to 1. */
export interface Chance {
  readonly count: number
  readonly chance: number
  readonly low: number
  readonly high: number
}

const Z = 1.959964

export function chanceFrom(count: number, runs: number): Chance {
  const middle = (count + Z ** 2 / 2) / (runs + Z ** 2)
  const spread = (Z * Math.sqrt((count * (runs - count)) / runs + Z ** 2 / 4)) / (runs + Z ** 2)
  return {
    count,
    chance: count / runs,
    low: count === 0 ? 0 : middle - spread,
    high: count === runs ? 1 : middle + spread,
  }
}
