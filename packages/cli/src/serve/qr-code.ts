import { renderUnicodeCompact } from 'uqr'

/** The light margin that the standard asks for, in modules. */
const QUIET_ZONE = 4
/** Pure white on pure black, by numbers that a terminal's theme does not change. */
const WHITE_ON_BLACK = '\u001b[38;5;231;48;5;16m'
const RESET = '\u001b[0m'

/** A QR code as lines of text. Its light modules are the ink, so without colour it is the right way round on a dark terminal. */
export function qrCode(text: string, inColour: boolean): string[] {
  const lines = renderUnicodeCompact(text, { border: QUIET_ZONE }).split('\n')
  return inColour ? lines.map((line) => WHITE_ON_BLACK + line + RESET) : lines
}
