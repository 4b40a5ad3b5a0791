import { shortened } from './words.ts'

function emsOf(letter: string): number {
  if (letter > '\u2e7f') return 1.05
  if (/[mwMW@%…]/.test(letter)) return 0.94
  if (/[A-Z−]/.test(letter)) return 0.71
  if (/[ijl.,:' ·]/.test(letter)) return 0.31
  return /[frt()-]/.test(letter) ? 0.41 : 0.62
}

/** Enough for a wide sans-serif face, since nothing here can measure text. */
export const textWidth = (text: string, fontSize: number): number =>
  [...text].reduce((ems, letter) => ems + emsOf(letter), 0) * fontSize

/** Text that fits some pixels, cut short if it must be. */
export function fitted(text: string, fontSize: number, width: number): string {
  let length = [...text].length
  while (length > 1 && textWidth(shortened(text, length), fontSize) > width) length--
  return shortened(text, length)
}

export const boldWidth = (text: string, fontSize: number): number => 1.1 * textWidth(text, fontSize)
