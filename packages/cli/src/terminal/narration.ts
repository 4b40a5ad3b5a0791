import type { Line } from '@aerobrake/replay'
import { colour } from './colour.ts'
import { safeText } from './safe-text.ts'
import { wrap } from './wrap.ts'

const COLOURS: Partial<Record<Line['kind'], (text: string) => string>> = {
  heading: colour.bold,
  outcome: colour.green,
  damage: colour.red,
  gm: colour.magenta,
}

const LONG_RUN = 12

/** Each number once, or just the ends of a long run. */
function rollNumbers(rolls: readonly number[]): string[] {
  const numbers = [...new Set(rolls)].sort((a, b) => a - b)
  const [first = 0] = numbers
  const last = first + numbers.length - 1
  return numbers.length >= LONG_RUN && numbers.at(-1) === last
    ? [`#${first} to #${last}`]
    : numbers.map((roll) => `#${roll}`)
}

/** A sentence and then the numbers of its rolls, which `explain` takes. */
export function withRolls(
  text: string,
  rolls: readonly number[],
  paint: (text: string) => string = String,
): string[] {
  const numbered = [safeText(text), ...rollNumbers(rolls)].join(' ')
  return wrap(numbered, 4).map(
    (line, index) => (index ? '    ' : '  ') + paint(line.replace(/#\d+(( to)? #\d+)*$/, colour.dim)),
  )
}

export const showNarration = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ kind, text, parts }, index) => {
    const paint = COLOURS[kind] ?? String
    if (kind !== 'heading' && kind !== 'outcome')
      return withRolls(
        text,
        parts.flatMap(({ roll }) => roll ?? []),
        paint,
      )
    return [...(lines[index - 1]?.kind === 'outcome' ? [] : ['']), paint(safeText(text))]
  })
