import { crewRef } from '@aerobrake/core'
import { counted, type Ship, shipName } from '@aerobrake/events'
import { tokensOf } from '../../map/tokens.ts'
import { Parts } from '../../shared/ship-cards.tsx'
import { shipFacts } from '../../shared/ship-facts.ts'
import { printable } from '../../svg/words.ts'
import { Button, Switch } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { ShipSummary } from '../room/ship-summary.tsx'
import { CrewRow } from './crew.tsx'
import type { SetTask } from './task.ts'

/** A ship's crew, which folds away while the autopilot has them all. */
export function Roster({ ship, setTask }: { ship: Ship; setTask: SetTask }) {
  const { state, table, request } = useSession()
  const crew = ship.crew.map(({ id }) => ({ ship: ship.id, crew: id }))
  if (crew.length === 0) return null
  const isFlown = crew.every((who) => table.hosting?.autopilot.includes(crewRef(who)))
  return (
    <>
      {table.hosting && (
        <Switch on={isFlown} onChange={(on) => request({ type: 'autopilot', crew: ship.id, on })}>
          Autopilot for all of {printable(shipName(state, ship.id))}
        </Switch>
      )}
      <details class={isFlown ? 'gm-flown' : undefined} open={!isFlown}>
        <summary>{counted(crew.length, 'character')}</summary>
        <ul>
          {crew.map((who) => (
            <CrewRow key={who.crew} who={who} setTask={setTask} />
          ))}
        </ul>
      </details>
    </>
  )
}

/** Every ship, and who plays it. */
export function Fleet({ setTask }: { setTask: SetTask }) {
  const { state } = useSession()
  const isOn = state.phase !== 'ended'
  return (
    <>
      {tokensOf(state).map((token) => {
        const ship = state.ships[token.id]
        const name = printable(token.name)
        return (
          <section key={token.id} class="gm-card" aria-label={name}>
            <div class="gm-ship">
              <ShipSummary token={token} />
              {isOn && (
                <Button
                  label={`Change ${name}`}
                  onClick={() => setTask({ kind: 'ship', ship: token.id, part: 'damage' })}
                >
                  Change
                </Button>
              )}
            </div>
            {ship && <Parts facts={shipFacts(state, ship)} />}
            {ship && <Roster ship={ship} setTask={setTask} />}
          </section>
        )
      })}
      {isOn && (
        <Button icon="plus" onClick={() => setTask({ kind: 'arrival' })}>
          Bring in a ship
        </Button>
      )}
    </>
  )
}
