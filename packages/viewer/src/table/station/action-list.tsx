import type { Action } from '@aerobrake/core'
import { capital } from '@aerobrake/events'
import { byReason, type MenuGroup, type MenuLine, oddsText, phrases } from '@aerobrake/table'
import { useId } from 'preact/hooks'
import { printable } from '../../svg/words.ts'
import { likeliest } from './plan.ts'

/** A line's odds, or where its ways differ, the best of them. The bar shows the chance. */
function OddsTag({ line: { action, odds } }: { line: MenuLine }) {
  const best = likeliest(
    action.ways.map(({ check, shots = [] }) => ({ check: check ?? likeliest(shots)?.check })),
  )?.check
  if (!best) return null
  return (
    <span class="odds" style={{ '--share': `${100 * (best.chance ?? 0)}%` }}>
      {odds ?? `at best ${oddsText(best)}`}
    </span>
  )
}

function Card({ line, onOpen }: { line: MenuLine; onOpen: (action: Action) => void }) {
  const { action, label, summary, only, cost, warning, reason } = line
  const id = useId()
  return (
    <button
      type="button"
      class={reason ? 'action later' : 'action'}
      aria-label={printable(label)}
      aria-describedby={id}
      onClick={() => onOpen(action)}
    >
      <strong>{printable(label)}</strong>
      <span id={id} class="action-facts">
        <span class="tags">
          {cost && <span class="cost">{cost}</span>} <OddsTag line={line} />
        </span>{' '}
        <span class="summary">
          {printable([only && `${capital(only)}.`, summary, warning].filter(Boolean).join(' '))}
        </span>
      </span>
    </button>
  )
}

function Lines({ group: { kind, lines }, onOpen }: { group: MenuGroup; onOpen: (action: Action) => void }) {
  return (
    <ul class="actions">
      {kind === 'barred'
        ? byReason(lines).map(({ labels, reason }) => (
            <li key={reason}>
              <p class="barred">
                <strong>{printable(labels)}</strong> {printable(reason)}
              </p>
            </li>
          ))
        : lines.map((line) => (
            <li key={line.action.type}>
              <Card line={line} onOpen={onOpen} />
            </li>
          ))}
    </ul>
  )
}

/** A menu's groups. A touch on an action only opens it, so a list that changes under a finger can send nothing. */
export function ActionList({
  groups,
  unfolded,
  onOpen,
}: {
  groups: readonly MenuGroup[]
  unfolded?: boolean
  onOpen: (action: Action) => void
}) {
  return (
    <>
      {groups.map((group) => {
        const { kind, title, folded, lines } = group
        const list = <Lines group={group} onOpen={onOpen} />
        return folded && kind !== 'role' ? (
          <details key={kind} class="fold" open={unfolded}>
            <summary>
              {title} ({lines.length})
              {kind === 'open' && (
                <small class="fold-names">
                  {printable(
                    phrases(
                      lines.map(({ label, reason }) => !reason && label),
                      ' · ',
                    ),
                  )}
                </small>
              )}
            </summary>
            {list}
          </details>
        ) : (
          <section key={kind} aria-label={title} class={`group-${kind}`}>
            {kind !== 'own' && kind !== 'role' && (
              <h2 class="eyebrow">{kind === 'later' ? `${title}: touch one to line it up` : title}</h2>
            )}
            {list}
          </section>
        )
      })}
    </>
  )
}
