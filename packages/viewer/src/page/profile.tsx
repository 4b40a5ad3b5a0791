import { type Chronicle, type Span, stretchAt } from './chronicle.ts'
import { type Loss, pointsOf } from './tally.ts'

const BAR_GAP = 6
const DIGIT_WIDTH = 8

export const shareAt = ({ last }: Chronicle, at: number): number => at / Math.max(1, last)

function lossIn({ moments }: Chronicle, { first, last }: Span): Loss {
  const loss = { hull: 0, shields: 0 }
  for (const { events } of moments.slice(first, last + 1)) {
    for (const event of events) {
      if (event.type !== 'damaged') continue
      loss.hull += event.hull
      loss.shields += event.shields
    }
  }
  return loss
}

/**
 * Each round's damage as a bar over its number, solid for hull and pale for shields. Rounds too narrow for a bar
 * each share one.
 */
export function Profile({ chronicle, width }: { chronicle: Chronicle; width: number }) {
  const xOf = (at: number) => width * shareAt(chronicle, at)
  const isCrowded = chronicle.stretches.length * BAR_GAP > width
  const spans: Span[] = []
  for (const { first, last } of chronicle.stretches) {
    const open = spans.at(-1)
    const joins = isCrowded && open && xOf(first) - xOf(open.first) < BAR_GAP
    spans.push({ first: (joins ? spans.pop()?.first : undefined) ?? first, last })
  }
  let labelled = Number.NEGATIVE_INFINITY
  const bars = spans.map((span) => {
    const middle = (span.first + span.last) / 2
    const { round } = stretchAt(chronicle, middle)
    const x = xOf(middle)
    const hasRoom = x - labelled > DIGIT_WIDTH * (`${round}`.length + (isCrowded ? 4 : 0.6))
    if (hasRoom) labelled = x
    return { ...span, ...lossIn(chronicle, span), round, x, hasRoom }
  })
  const scale = -20 / Math.max(1, ...bars.map(pointsOf))
  return (
    <svg class="profile" aria-hidden="true">
      {bars.map(({ first, round, x, hasRoom, hull, shields }) => (
        <g key={first} class="round" data-round={round}>
          {first > 0 && !isCrowded && <path class="edge" d={`M${xOf(first - 0.5)} 10V36`} />}
          {hull + shields > 0 && <path class="shields" d={`M${x} 22v${scale * (hull + shields)}`} />}
          {hull > 0 && <path class="hull" d={`M${x} 22v${scale * hull}`} />}
          {hasRoom && (
            <text x={x} y="43">
              {round}
            </text>
          )}
        </g>
      ))}
    </svg>
  )
}
