import type { Log } from '@aerobrake/events'
import { traceShip } from '@aerobrake/replay'
import { useMemo, useState } from 'preact/hooks'
import { printable } from '../svg/words.ts'
import { linkTo } from './address.ts'
import { Told } from './told.tsx'

const AT_A_TIME = 200

/** All the harm that a ship has come to, latest first, with the rolls behind each piece. */
export function ShipRecord({ log, ship }: { log: Log; ship: string }) {
  const harms = useMemo(() => traceShip(log, ship).reverse(), [log, ship])
  const [shown, show] = useState(AT_A_TIME)
  if (harms.length === 0) return <p>This log shows no harm to {printable(ship)}.</p>
  return (
    <>
      <ol class="record">
        {harms.slice(0, shown).map(({ entry, round, text, rolls, rewound }, index) => (
          <li key={index}>
            <a href={linkTo('entry', entry)}>Round {round}</a>: {printable(text)}
            {rewound && ' (Undone by a rewind.)'}
            <Told
              parts={rolls.flatMap((roll, place) => [
                { text: place ? ', ' : ' ' },
                { text: `roll\u00a0${roll}`, roll },
              ])}
            />
          </li>
        ))}
      </ol>
      {harms.length > shown && (
        <button type="button" class="turn" onClick={() => show(shown + AT_A_TIME)}>
          Earlier
        </button>
      )}
    </>
  )
}
