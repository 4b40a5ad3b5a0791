import { type CrewId, crewRef, shipsOf } from '@aerobrake/core'
import { capital, crewName, formatTier, listed, type Ship, shipName } from '@aerobrake/events'
import { useEffect, useState } from 'preact/hooks'
import { Wordmark } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'
import { Button } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import { Room } from '../room/room.tsx'
import { ShipMark } from '../room/ship-summary.tsx'
import { CharacterCard } from './character-card.tsx'
import css from './join.css?raw'

const aboard = ({ id: ship, crew }: Ship): CrewId[] => crew.map(({ id }) => ({ ship, crew: id }))

/** The choice of characters. A player who already holds some comes here to change them, and `onDone` takes them back. */
export function Join({ onDone }: { onDone?: () => void }) {
  useStyles(css)
  const { seat, state, table, setTitle } = useSession()
  const [picked, setPicked] = useState(table.crew)
  const [refusal, setRefusal] = useState<string>()
  const [watching, setWatching] = useState(false)
  useEffect(() => setTitle(`Join · ${printable(state.name)}`), [state.name, watching])
  if (watching) return <Room tools={<Button onClick={() => setWatching(false)}>Join in</Button>} />

  const ships = shipsOf(state).filter(({ crew }) => crew.length > 0)
  const isFree = (who: CrewId) =>
    table.crew.includes(crewRef(who)) || !table.seating?.taken.includes(crewRef(who))
  const everybody = ships.flatMap(aboard)
  const wanted = everybody.filter((who) => picked.includes(crewRef(who)))
  const [chosen, lost] = [wanted.filter(isFree), wanted.filter((who) => !isFree(who))]
  const namesOf = (crew: readonly CrewId[]) =>
    crew.length > 3
      ? `${crew.length} characters`
      : listed(crew.map((who) => crewName(state, who.ship, who.crew)))

  function pick(crew: readonly CrewId[], on: boolean): void {
    const refs = crew.map(crewRef)
    setPicked([...chosen.map(crewRef).filter((ref) => !refs.includes(ref)), ...(on ? refs : [])])
    setRefusal(undefined)
  }
  async function play(): Promise<void> {
    const answer = await seat.request({ type: 'take', crew: chosen.map(crewRef) })
    if (answer.ok) onDone?.()
    else setRefusal(answer.error.code === 'taken' ? 'Another player was quicker.' : answer.error.message)
  }

  const whyNone =
    everybody.length > 0
      ? 'Every character is taken. The GM can free one, or you can watch.'
      : 'This side has nobody to play just now. You can watch.'
  const trouble =
    seat.connection === 'gone'
      ? 'This link no longer works. Ask the GM for a new one.'
      : lost.length > 0
        ? `Another player has just taken ${namesOf(lost)}.${chosen.length > 0 ? '' : ' Pick somebody else.'}`
        : seat.connection === 'reconnecting'
          ? 'Reconnecting…'
          : everybody.some(isFree)
            ? refusal
            : whyNone
  return (
    <div class="join">
      <div class="join-page">
        <header>
          <Wordmark />
          <h1>{printable(state.name)}</h1>
          <p>Who will you play? Pick one or more.</p>
        </header>
        <slot name="joining" />
        {ships.map((ship) => {
          const name = printable(shipName(state, ship.id))
          const free = aboard(ship).filter(isFree)
          const hasAll = free.every((who) => picked.includes(crewRef(who)))
          return (
            <section key={ship.id} aria-label={name}>
              <div class="join-ship">
                <ShipMark id={ship.id} />
                <h2>
                  {name}{' '}
                  <small>
                    {capital(ship.stats.size)} · tier {formatTier(ship.stats.tier)}
                  </small>
                </h2>
                {free.length > 1 && (
                  <Button kind="quiet" onClick={() => pick(free, !hasAll)}>
                    {hasAll ? 'Pick none' : 'Pick all'}
                  </Button>
                )}
              </div>
              <div class="join-cards">
                {ship.crew.map((member) => {
                  const who = { ship: ship.id, crew: member.id }
                  const isChosen = isFree(who) && picked.includes(crewRef(who))
                  return (
                    <CharacterCard
                      key={member.id}
                      ship={ship}
                      member={member}
                      isFree={isFree(who)}
                      isChosen={isChosen}
                      onClick={() => pick([who], !isChosen)}
                    />
                  )
                })}
              </div>
            </section>
          )
        })}
      </div>
      <footer>
        <p role="alert">{trouble && printable(trouble)}</p>
        <Button onClick={onDone ?? (() => setWatching(true))}>{onDone ? 'Back' : 'Watch'}</Button>
        <Button kind="primary" disabled={chosen.length + table.crew.length === 0} onClick={play}>
          <span class="clipped">
            {chosen.length > 0
              ? `Play as ${printable(namesOf(chosen))}`
              : table.crew.length > 0
                ? `Give up ${printable(namesOf(everybody.filter((who) => table.crew.includes(crewRef(who)))))}`
                : 'Pick a character'}
          </span>
        </Button>
      </footer>
    </div>
  )
}
