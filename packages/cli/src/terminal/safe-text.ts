/** What a terminal obeys instead of showing: controls, line breaks, and marks that reorder text. */
const CONTROL_CHARACTERS = /[\p{Control}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** One line that a terminal can only show. Apply it before colour, whose codes it would escape too. */
export const safeText = (text: string): string => text.replace(CONTROL_CHARACTERS, escaped)

/** One line of JSON that parses back to the same value, and that a terminal can only show. */
export const safeJson = (value: unknown): string => safeText(JSON.stringify(value))
