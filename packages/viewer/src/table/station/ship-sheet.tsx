import { type ShipStatus, shipStatus, systemName } from '@aerobrake/core'
import {
  type Condition,
  capital,
  crewLabel,
  criticalEntriesOf,
  rowOf,
  type Ship,
  shipName,
  spaced,
} from '@aerobrake/events'
import { phrases, weaponLines } from '@aerobrake/table'
import { ShipCards } from '../../shared/ship-cards.tsx'
import { printable } from '../../svg/words.ts'
import { Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'

/** By the names that commands use. */
export const conditionsOf = ({ systems, weapons }: ShipStatus): Map<string, Condition> =>
  new Map([
    ...Object.entries(systems),
    ...Object.entries(weapons).map(([arc, condition]) => [`${arc}Weapons`, condition] as const),
  ])

export function Systems({ ship }: { ship: Ship }) {
  const { state, seat } = useSession()
  // A ship with its own critical table, such as a creature, lacks the systems that the table leaves out.
  const rows = criticalEntriesOf(ship.stats)?.map<string>(rowOf)
  const systems = [...conditionsOf(shipStatus(state, ship.id, seat))].filter(
    ([system, condition]) =>
      condition !== 'nominal' || (rows?.includes(system.replace(/.+Weapons$/, 'weapons')) ?? true),
  )
  return (
    <ul class="systems" aria-label="Systems">
      {systems.map(([system, condition]) => (
        <li key={system} class={condition}>
          {capital(systemName(system))} <small>{condition}</small>
        </li>
      ))}
    </ul>
  )
}

const Facts = ({ title, facts }: { title: string; facts: readonly (string | undefined)[] }) =>
  facts.some(Boolean) ? (
    <section class="ship-facts">
      <h4 class="eyebrow">{title}</h4>
      {facts.map((fact) => fact && <p key={fact}>{printable(fact)}</p>)}
    </section>
  ) : null

/** What a card leaves out: a ship's systems, weapons and crew, or what has been scanned of a contact. */
function More({ id }: { id: string }) {
  const { state } = useSession()
  const [ship, contact] = [state.ships[id], state.contacts[id]]
  if (ship)
    return (
      <>
        <Systems ship={ship} />
        <Facts title="Weapons" facts={weaponLines(ship.stats.weapons)} />
        <Facts
          title="Crew"
          facts={ship.crew.map(({ id: crew, resolve, down }) =>
            phrases([
              capital(crewLabel(state, id, crew)),
              resolve !== undefined && `${resolve} Resolve`,
              down && 'down',
            ]),
          )}
        />
      </>
    )
  if (!contact) return null
  const { basics, defenses, weapons, cargo, details } = contact
  return (
    <>
      <Facts
        title="Scanned"
        facts={[
          basics &&
            `${capital(spaced(basics.maneuverability))} maneuverability, crew of ${basics.complement}`,
          defenses && `Power core of ${defenses.powerCore} PCU`,
          ...weaponLines(weapons),
          cargo && `Cargo: ${cargo}`,
        ]}
      />
      {!details && (
        <p class="about">{basics ? 'There is more to learn of it.' : 'It has not been scanned.'}</p>
      )}
    </>
  )
}

/** One ship's card, or with none named, every ship's. */
export function ShipSheet({ only, onClose }: { only?: string; onClose: () => void }) {
  const { state, theme } = useSession()
  return (
    <Sheet title={only ? shipName(state, only) : 'Ships'} onClose={onClose}>
      <ShipCards
        frame={{ state, events: [], fresh: [] }}
        theme={theme}
        only={only}
        more={(id) => <More id={id} />}
      />
    </Sheet>
  )
}
