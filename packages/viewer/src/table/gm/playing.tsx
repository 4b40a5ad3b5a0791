import { type CrewId, crewRef } from '@aerobrake/core'
import { shipName } from '@aerobrake/events'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { printable } from '../../svg/words.ts'
import { Button } from '../kit/controls.tsx'
import { nameTag } from '../kit/crew-name.ts'
import { useSession } from '../kit/session.ts'
import { Station } from '../station/station.tsx'
import { leftToGm } from './crew.tsx'
import { Undo } from './flow.tsx'
import type { SetTask } from './task.ts'

/** A character's station. Once they have acted it goes on to the next of their side who is left to the GM, or back to the table. */
export function Playing({ who, setTask }: { who: CrewId; setTask: SetTask }) {
  const { state, table } = useSession()
  const ref = crewRef(who)
  const side = state.ships[who.ship]?.side
  const left = leftToGm(state, table).filter(({ ship }) => state.ships[ship]?.side === side)
  const isAwaited = table.awaited.some((each) => crewRef(each) === ref)
  const awaited = useRef<string>(undefined)
  useLayoutEffect(() => {
    if (awaited.current === ref && !isAwaited) setTask(left[0] && { kind: 'play', who: left[0] })
    awaited.current = isAwaited ? ref : undefined
  }, [ref, isAwaited])

  const others = left.filter((each) => crewRef(each) !== ref)
  const titleOf = ({ ship, crew }: CrewId) =>
    printable(`${nameTag(state, ship, crew)}, ${shipName(state, ship)}`)
  return (
    <>
      <div class="gm-flow">
        <Button icon="previous" label="Back to the table" onClick={() => setTask()} />
        {others.length > 0 && (
          <select
            aria-label="Playing"
            value={ref}
            onChange={({ currentTarget: { value } }) => {
              const [ship = '', crew = ''] = value.split('/')
              setTask({ kind: 'play', who: { ship, crew } })
            }}
          >
            {[who, ...others].map((each) => (
              <option key={crewRef(each)} value={crewRef(each)}>
                {titleOf(each)}
              </option>
            ))}
          </select>
        )}
        {table.hosting && <Undo />}
      </div>
      <Station key={ref} who={who} />
    </>
  )
}
