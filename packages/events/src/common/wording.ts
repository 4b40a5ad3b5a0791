export const capital = (text: string): string => text.replace(/^./u, (initial) => initial.toUpperCase())

/** An id in words: `electric-storm` is `electric storm`. */
export const spaced = (id: string): string => id.replaceAll('-', ' ')

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`)

/** `1 hex`, `2 hexes`, `1,200 rolls`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? one : many}`
