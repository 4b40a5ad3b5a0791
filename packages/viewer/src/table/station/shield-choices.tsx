import type { LegalCommand } from '@aerobrake/core'
import { ARCS, type Arc, capital, type Shields, type Ship } from '@aerobrake/events'
import type { ComponentChildren } from 'preact'
import { Button } from '../kit/controls.tsx'
import { type Draft, draftOf, type Plan, shared } from './plan.ts'

interface DiagramProps {
  readonly shields: Shields
  readonly changes: Partial<Record<Arc, number>>
  readonly onTouch: (arc: Arc) => void
  /** What goes beside it. */
  readonly children: ComponentChildren
}

/** The ship inside its four shields, each as it would become. */
const Diagram = ({ shields, changes, onTouch, children }: DiagramProps) => (
  <div class="shield-choices">
    <fieldset class="shield-diagram" aria-label="Shields">
      {ARCS.map((arc) => {
        const change = changes[arc] ?? 0
        return (
          <button
            key={arc}
            type="button"
            class={`${arc} ${change > 0 ? 'gains' : change < 0 ? 'loses' : ''}`}
            aria-label={`Strengthen ${arc}: ${shields[arc] + change}`}
            onClick={() => onTouch(arc)}
          >
            <small>{capital(arc)}</small>
            <span>
              {shields[arc] + change}
              {change !== 0 && <sup>{change > 0 ? `+${change}` : `−${-change}`}</sup>}
            </span>
          </button>
        )
      })}
      <svg viewBox="-12 -13 24 24" aria-hidden="true">
        <path d="M0-12 7 9 0 5-7 9Z" />
      </svg>
    </fieldset>
    <div class="stack">{children}</div>
  </div>
)

/** The quadrants that a way moves Shield Points between, if it does. */
export function transferOf({ command, points }: LegalCommand): { from: Arc; to: Arc } | undefined {
  const from = ARCS.find((arc) => 'from' in command && command.from === arc)
  const to = ARCS.find((arc) => 'to' in command && command.to === arc)
  return points && from && to ? { from, to } : undefined
}

interface Props {
  readonly ship: Ship
  readonly plan: Plan
  readonly onChange: (draft: Draft) => void
}

/** A touch on a quadrant draws points to it from the strongest other. Another touch draws them from the next. */
export function MoveShields({
  ship,
  plan: { action, draft, way },
  onChange,
  children,
}: Props & { children: ComponentChildren }) {
  const transfer = way && transferOf(way)
  const most = way?.points ?? 0
  const points = Math.min(most, draft.points ?? most)
  function strengthen(arc: Arc): void {
    const ways = action.ways
      .filter((each) => transferOf(each)?.to === arc)
      .sort((a, b) => (b.points ?? 0) - (a.points ?? 0))
    const next = ways[((way ? ways.indexOf(way) : -1) + 1) % ways.length]
    if (next) onChange(draftOf(action, next, draft))
  }
  return (
    <Diagram
      shields={ship.shields}
      changes={transfer ? { [transfer.from]: -points, [transfer.to]: points } : {}}
      onTouch={strengthen}
    >
      {children}
      {transfer && most > 1 && (
        <input
          type="range"
          aria-label="Shield Points to move"
          min={1}
          max={most}
          value={points}
          onInput={({ currentTarget }) => onChange({ ...draft, points: currentTarget.valueAsNumber })}
        />
      )}
      <p class="small">
        {transfer ? 'Touch it again to draw from another side.' : 'Or touch a side to strengthen it.'}
      </p>
    </Diagram>
  )
}

/** Each touch on a quadrant gives it a share of the points regained. */
export function PlaceShields({ ship, plan: { draft, way }, onChange }: Props) {
  const { shares = [] } = draft
  const points = way?.points ?? 0
  return (
    <Diagram
      shields={ship.shields}
      changes={shared(points, shares)}
      onTouch={(arc) => onChange({ ...draft, shares: [...shares, arc].slice(-points) })}
    >
      <p class="small">
        <strong>{points} to place.</strong>{' '}
        {shares.length
          ? 'Each touch gives a side a share.'
          : 'Touch a side, or leave them to fill the weakest.'}
      </p>
      {shares.length > 0 && (
        <Button onClick={() => onChange({ ...draft, shares: undefined })}>Weakest first</Button>
      )}
    </Diagram>
  )
}
