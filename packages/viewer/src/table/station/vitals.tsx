import { ARCS, capital, type Ship, shipName } from '@aerobrake/events'
import { resolveOf, whereabouts } from '@aerobrake/table'
import { hullShare } from '../../map/tokens.ts'
import { Icon } from '../../shared/icons.tsx'
import { shipFacts } from '../../shared/ship-facts.ts'
import { printable } from '../../svg/words.ts'
import { useSession } from '../kit/session.ts'

/** Below this share of its hull, a ship is shown as in danger. */
const LOW = 1 / 3

/** A ship at a glance. A touch opens every ship's card. */
export function Vitals({ ship, crew, onOpen }: { ship: Ship; crew: string; onOpen: () => void }) {
  const { state } = useSession()
  const { conditions, effects, shieldsName } = shipFacts(state, ship)
  const { hull, shields, stats, status } = ship
  const share = hullShare({ left: hull, most: stats.hull })
  const faults = [
    ...(status === 'active' ? [] : [status]),
    ...(ship.unplaced ? [capital(whereabouts(state, ship))] : []),
    ...conditions,
  ]
  return (
    <section class="ship-strip" aria-label="Your ship">
      <p
        class="shield-rose"
        role="img"
        aria-label={`${capital(shieldsName)}: ${ARCS.map((arc) => `${arc} ${shields[arc]}`).join(', ')}`}
      >
        {ARCS.map((arc) => (
          <span key={`${arc}${shields[arc]}`} class={shields[arc] ? arc : `${arc} down`}>
            {shields[arc]}
          </span>
        ))}
        <svg viewBox="-12 -13 24 24" aria-hidden="true">
          <path d="M0-12 7 9 0 5-7 9Z" />
        </svg>
      </p>
      <div class={share < LOW ? 'hull-line low' : 'hull-line'}>
        <p>
          <span class="clipped">{printable(shipName(state, ship.id))}</span>
          <span>
            Hull <strong key={hull}>{hull}</strong>/{stats.hull}
          </span>
          <span>
            Resolve <strong>{resolveOf(ship, crew)}</strong>
          </span>
        </p>
        <span class="gauge" style={{ '--share': `${100 * share}%` }} />
        <p class="clipped conditions">
          {faults.length > 0 && (
            <b>{printable(`▴${faults.length > 1 ? faults.length : ''} ${faults.join(' · ')} `)}</b>
          )}
          {printable(effects.join(' · ')) || (faults.length === 0 && 'All systems nominal')}
        </p>
      </div>
      <button type="button" class="icon-button" aria-label="Ships" title="Ships" onClick={onOpen}>
        <Icon name="next" />
      </button>
    </section>
  )
}
