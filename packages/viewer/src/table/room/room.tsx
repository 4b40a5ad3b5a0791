import { LiveMap } from '../map/live-map.tsx'
import { Shell } from '../shell/shell.tsx'

/** One side's view, for a television or an onlooker. */
export const Room = () => (
  <Shell passive>
    <LiveMap passive />
  </Shell>
)
