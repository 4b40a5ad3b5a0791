import { crewRef } from '@aerobrake/core'
import { crewName } from '@aerobrake/events'
import { useSession } from '../kit/session.ts'
import { Shell } from '../shell/shell.tsx'
import { Station } from '../station/station.tsx'

/** The stations of the characters that a seat holds. */
export function Player() {
  const { state, table } = useSession()
  const due = table.awaited.map(crewRef).find((ref) => table.crew.includes(ref))
  const [ship = '', crew = ''] = (due ?? table.crew[0] ?? '').split('/')
  return (
    <Shell call={due && `Your turn, ${crewName(state, ship, crew)}`}>
      <Station who={{ ship, crew }} />
    </Shell>
  )
}
