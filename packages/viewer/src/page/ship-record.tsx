import { useMemo, useRef, useState } from 'preact/hooks'
import { printable } from '../svg/words.ts'
import type { Chronicle } from './chronicle.ts'
import { DamageTable } from './damage-table.tsx'
import { BlowLine, HarmLine, harmsTo } from './harm.tsx'
import { idOf, nameOf, tallyOf, worstOf } from './tally.ts'

const PAGE_SIZE = 200

/** The harm that a ship has come to: its totals, its worst hit, and then every piece, latest first. */
export function ShipRecord({ chronicle, ship }: { chronicle: Chronicle; ship: string }) {
  const [shown, show] = useState(PAGE_SIZE)
  const list = useRef<HTMLOListElement>(null)
  const earlier = () => {
    list.current?.lastElementChild?.querySelector('a')?.focus()
    show(shown + PAGE_SIZE)
  }
  return useMemo(() => {
    const harms = harmsTo(chronicle, ship).toReversed()
    const tally = tallyOf(chronicle)
    const id = idOf(tally, ship)
    const blows = tally.blows.filter((blow) => blow.ship === id)
    const worst = worstOf(blows)
    if (harms.length === 0) return <p>This log shows no harm to {printable(nameOf(tally, id))}.</p>
    return (
      <>
        {worst && (
          <>
            <DamageTable tally={tally} blows={blows} />
            <h3>The worst hit</h3>
            <p class="worst">
              <BlowLine chronicle={chronicle} blow={worst} within={ship} />
            </p>
          </>
        )}
        <h3>All of it, latest first</h3>
        <ol class="record" ref={list}>
          {harms.slice(0, shown).map((harm, index) => (
            <li key={index}>
              <HarmLine chronicle={chronicle} harm={harm} within={ship} />
            </li>
          ))}
        </ol>
        {harms.length > shown && (
          <button type="button" class="turn" onClick={earlier}>
            Earlier
          </button>
        )}
      </>
    )
  }, [chronicle, ship, shown])
}
