/** Turns an id such as `fire-at-will` or `lifeSupport` into separate words. */
export const spoken = (id: string): string => id.replace(/-|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()

export const diceName = (count: number, sides: number): string =>
  sides === 100 && count === 1 ? 'd%' : `${count}d${sides}`

/** Joins phrases, and skips the empty ones. */
export const phrases = (parts: readonly (string | false | 0 | undefined)[], between = ', '): string =>
  parts.filter(Boolean).join(between)
