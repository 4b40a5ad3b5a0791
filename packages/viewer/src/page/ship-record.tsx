import type { Log } from '@aerobrake/events'
import { traceShip } from '@aerobrake/replay'
import { useMemo, useState } from 'preact/hooks'
import { printable } from '../svg/words.ts'
import { linkTo } from './address.ts'
import { LinkedText } from './linked-text.tsx'

const PAGE_SIZE = 200

/** All the harm that a ship has come to, latest first, with the rolls behind each piece. */
export function ShipRecord({ log, ship }: { log: Log; ship: string }) {
  const harms = useMemo(() => traceShip(log, ship).reverse(), [log, ship])
  const [shown, show] = useState(PAGE_SIZE)
  if (harms.length === 0) return <p>This log shows no harm to {printable(ship)}.</p>
  return (
    <>
      <ol class="record">
        {harms.slice(0, shown).map(({ entry, round, text, rolls, rewound }, index) => (
          <li key={index}>
            <a href={linkTo('entry', entry)}>Round {round}</a>: {printable(text)}
            {rewound && ' (Undone by a rewind.)'}
            <LinkedText
              parts={rolls.flatMap((roll, place) => [
                { text: place ? ', ' : ' ' },
                { text: `roll\u00a0${roll}`, roll },
              ])}
            />
          </li>
        ))}
      </ol>
      {harms.length > shown && (
        <button type="button" class="turn" onClick={() => show(shown + PAGE_SIZE)}>
          Earlier
        </button>
      )}
    </>
  )
}
