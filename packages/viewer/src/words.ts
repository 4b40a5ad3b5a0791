const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu

/** Text without the characters that XML forbids or that reorder what follows them. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '\uFFFD')

export function shortened(text: string, length: number): string {
  const characters = [...text]
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** An id in words: `electric-storm` is `Electric storm`. */
export const titled = (id: string): string => capitalized(id.replaceAll('-', ' '))

const digits = new Intl.NumberFormat('en')

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${digits.format(count)} ${count === 1 ? one : many}`

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`)
