/** Generous for a sans-serif face, since nothing here can measure text. */
export const textWidth = (text: string, fontSize: number): number =>
  [...text].reduce(
    (ems, letter) => ems + (letter > '\u2e7f' ? 1.05 : /[A-Zmw]/.test(letter) ? 0.75 : 0.53),
    0,
  ) * fontSize
