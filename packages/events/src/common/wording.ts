export const capital = (text: string): string => text.replace(/^./u, (initial) => initial.toUpperCase())

/** An id in words: `electric-storm` is `electric storm`, and `house-navigator` is `navigator`. */
export const spaced = (id: string): string => id.replace(/^house-/, '').replaceAll('-', ' ')

// British English puts no comma before "and".
const AND = new Intl.ListFormat('en-GB')
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' })

/** `a, b and c`. */
export const listed = (items: readonly string[]): string => AND.format(items)

/** `a, b or c`. */
export const either = (items: readonly (string | number)[]): string => OR.format(items.map(String))

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`)

/** `1 hex`, `2 hexes`, `1,200 rolls`. The locale is fixed, because logs hold this text. */
export function counted(count: number, one: string, many = `${one}s`): string {
  // Intl takes over 10 ms to load, which a number with no comma need not wait for.
  const digits = Math.abs(count) < 1000 ? count : count.toLocaleString('en-US')
  return `${digits} ${count === 1 ? one : many}`
}
