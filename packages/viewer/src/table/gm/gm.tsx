import { Button } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { LiveMap } from '../map/live-map.tsx'
import { Shell } from '../shell/shell.tsx'

/** The GM's screen. */
export function Gm() {
  const { send } = useSession()
  return (
    <Shell tools={<Button onClick={() => send({ type: 'advance' })}>Advance</Button>}>
      <LiveMap />
    </Shell>
  )
}
