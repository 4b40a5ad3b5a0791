import { COMPASS, type Destination, heading } from '@aerobrake/core'
import { capital, FACINGS, listed, type Ship, sameHex, shipName, weaponName } from '@aerobrake/events'
import { hullAtRisk, moveCosts } from '@aerobrake/table'
import { printable } from '../../svg/words.ts'
import { useSession } from '../kit/session.ts'
import { type Exchange, exchangesAt, MOST_EXCHANGES } from './guns.ts'
import type { Draft, Plan } from './plan.ts'

/** From northwest round to southwest, so that left and right on the screen are left and right on the map. */
const COMPASS_ROW = [...FACINGS.slice(4), ...FACINGS.slice(0, 4)]

function Costs({ ship, move, hasTarget }: { ship: Ship; move: Destination; hasTarget?: boolean }) {
  const { state } = useSession()
  const costs = [
    ...(hasTarget && !move.flyby ? ['it does not reach your target'] : []),
    ...moveCosts(state, move),
  ]
  if (costs.length === 0)
    return (
      <p class="costs safe">
        {move.flyby ? "This move goes through your target's hex." : 'This move does no harm.'}
      </p>
    )
  const risk = hullAtRisk(state, ship, move)
  const isGrave = risk >= ship.hull
  return (
    <p class={isGrave ? 'costs grave' : 'costs'}>
      <strong>{printable(capital(costs.join(', ')))}.</strong>{' '}
      {risk > 0 ? `Up to ${risk} of your ${ship.hull} hull.` : move.friction > 0 && 'Shields take it.'}
      {isGrave && <strong> It could disable the ship.</strong>}
    </p>
  )
}

function Guns({
  ship,
  exchange: { enemy, hexes, ours, theirs, theirArcs },
}: {
  ship: Ship
  exchange: Exchange
}) {
  const { state } = useSession()
  const names = (owner: string, weapons: Exchange['ours']) =>
    listed(weapons.map(({ id }) => weaponName(state, owner, id)))
  const isYetToMove =
    state.phase !== 'helm' || state.helmOrder.indexOf(enemy) >= state.helmOrder.indexOf(state.turn ?? '')
  const their = theirs?.length
    ? names(enemy, theirs)
    : `${theirs ? 'none known' : 'not scanned'}, ${theirArcs.join(' or ')} arc`
  return (
    <li>
      <strong>{printable(shipName(state, enemy))}</strong> at {hexes}
      {isYetToMove && ', yet to move'}. <b class="ours">Ours:</b>{' '}
      {printable(names(ship.id, ours) || 'none bear')}. <b class="theirs">Theirs:</b> {printable(their)}.
    </li>
  )
}

interface Props {
  readonly ship: Ship
  readonly plan: Plan
  readonly onChange: (draft: Draft) => void
}

/** The facings that the chosen hex allows, and what the move would bring. */
export function MoveChoices({ ship, plan: { draft, way, move }, onChange }: Props) {
  const { state, rules } = useSession()
  const here =
    way?.moves?.filter(({ position }) => draft.move && sameHex(position, draft.move.position)) ?? []
  return (
    <>
      {move ? (
        <Costs ship={ship} move={move} hasTarget={way?.moves?.some(({ flyby }) => flyby)} />
      ) : (
        <p class="costs">That move is no longer open. Touch {here.length ? 'a facing' : 'a hex'}.</p>
      )}
      <fieldset class="facings" aria-label="Facing">
        {COMPASS_ROW.map((facing) => {
          const option = here.find((each) => each.facing === facing)
          return (
            <button
              key={facing}
              type="button"
              class="chip"
              aria-label={`Face ${COMPASS[facing]}`}
              aria-pressed={facing === move?.facing}
              disabled={!option}
              onClick={() => onChange({ ...draft, move: option })}
            >
              <svg viewBox="-14 -14 28 28" aria-hidden="true">
                <path d="M0-12 7 9 0 5-7 9Z" transform={`rotate(${60 * heading(facing)})`} />
              </svg>
            </button>
          )
        })}
      </fieldset>
      {move && (
        <ul class="guns" aria-label="Guns that would bear">
          {exchangesAt(state, rules, ship, move)
            .slice(0, MOST_EXCHANGES)
            .map((exchange) => (
              <Guns key={exchange.enemy} ship={ship} exchange={exchange} />
            ))}
        </ul>
      )}
    </>
  )
}
