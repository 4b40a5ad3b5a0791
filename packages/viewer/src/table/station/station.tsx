import type { CrewId } from '@aerobrake/core'
import { Button } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import { LiveMap } from '../map/live-map.tsx'
import { StoryPanel } from '../story/story.tsx'
import css from './station.css?raw'
import { useActions } from './use-actions.ts'

/** One crew member's post: the map, their ship, the story and their actions. It fills the box that it is given. */
export function Station({ who }: { who: CrewId }) {
  useStyles(css)
  const { send } = useSession()
  const actions = useActions(who)
  return (
    <div class="station-box">
      <div class="station">
        <LiveMap own={who.ship} />
        <StoryPanel />
        <section class="console row" aria-label="Actions">
          {actions?.map(({ type, title, refusal, ways: [way] }) => (
            <Button key={type} disabled={Boolean(refusal)} onClick={() => way && send(way.command)}>
              {title}
            </Button>
          ))}
        </section>
      </div>
    </div>
  )
}
