import { LIMITS } from '@aerobrake/events'
import { type CST, Lexer, Parser } from 'yaml'

/**
 * Reading costs microseconds a token, and 2 MB may hold two million. So a text has an allowance of tokens, which
 * only the keys that belong in it top up. Junk runs out early.
 */
const ALLOWANCE = 30_000
const MOST_SAVED = 80_000

/** Twice the longest list, so that one a little too long is refused by its own name. */
const MOST_ITEMS = 2 * LIMITS.regionHexes

/** How many tokens a key's value may take, or 0 for a key that does not belong. */
export type TokensFor = (key: string) => number

const isBlank = (lexeme: string): boolean => /^[\s#]/.test(lexeme)

function costOf(lexeme: string): number {
  if (isBlank(lexeme)) return 1 / 8
  // Each bad escape is an error of its own.
  return 1 + (lexeme.startsWith('"') ? (lexeme.match(/\\(?!u[\da-f]{4})/gi)?.length ?? 0) : 0)
}

/** A text's tokens, or where and why it was not worth reading on. */
export function tokensOf(
  text: string,
  tokensFor: TokensFor,
  onNewLine: (offset: number) => void,
): CST.Token[] | { readonly offset: number; readonly message: string } {
  const parser = new Parser(onNewLine)
  const refuse = (message: string) => ({ offset: parser.offset, message })
  const tokens: CST.Token[] = []
  // A short text is quick to read, whatever it holds.
  const isLong = text.length > ALLOWANCE
  let allowance = ALLOWANCE
  let previous = ''
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme))
    // The stack also holds the document.
    if (parser.stack.length > LIMITS.nesting + 1) return refuse(`is nested more than ${LIMITS.nesting} deep`)
    if (!isLong) continue
    const open = parser.stack.at(-1)
    if (open && 'items' in open && open.items.length > MOST_ITEMS)
      return refuse(`has far too many items in one place: the limit is ${LIMITS.regionHexes}`)
    const earned = lexeme === ':' ? tokensFor(previous.replace(/^["']|["']$/g, '')) : 0
    allowance = Math.min(MOST_SAVED, allowance + earned - costOf(lexeme))
    if (allowance < 0) return refuse('is not a scenario: up to here, it has too few of the keys that one has')
    if (!isBlank(lexeme)) previous = lexeme
  }
  return [...tokens, ...parser.end()]
}
