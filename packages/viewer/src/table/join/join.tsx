import { crewRef, shipsOf } from '@aerobrake/core'
import { crewLabel } from '@aerobrake/events'
import { Chips } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'

/** The choice of characters. A player who already holds some comes here to change them, and `onDone` takes them back. */
export function Join({ onDone }: { onDone?: () => void }) {
  const { state, table, request } = useSession()
  const options = shipsOf(state).flatMap(({ id: ship, crew }) =>
    crew.map(({ id }) => ({ value: crewRef({ ship, crew: id }), label: crewLabel(state, ship, id) })),
  )
  return (
    <Chips
      label="Who are you?"
      options={options}
      chosen={(ref) => table.crew.includes(ref)}
      onChoose={(ref) => request({ type: 'take', crew: [ref] }).then(onDone)}
    />
  )
}
