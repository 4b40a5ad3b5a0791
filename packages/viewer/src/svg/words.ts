const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu

/** Text without the characters that XML forbids or that reorder what follows them. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, '\uFFFD')

export function shortened(text: string, length: number): string {
  const characters = [...text]
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text
}

export const reasonFor = (error: unknown): string => (error instanceof Error ? error.message : String(error))
