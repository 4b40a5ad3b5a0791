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

/** A sentence and then the numbers of its rolls, which `explain` takes. */
export function withRolls(
  text: string,
  rolls: readonly number[],
  paint: (text: string) => string = String,
): string[] {
  const numbered = [safeText(text), ...new Set(rolls.map((roll) => `#${roll}`))].join(' ')
  return wrap(numbered, 4).map(
    (line, index) => (index ? '    ' : '  ') + paint(line.replace(/#\d+( #\d+)*$/, colour.dim)),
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
