import { crewName } from '@aerobrake/events'
import { useState } from 'preact/hooks'
import { useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import { Shell } from '../shell/shell.tsx'
import { StoryPanel } from '../story/story.tsx'
import { ArrivalForm } from './arrival-form.tsx'
import { Awaiting, leftToGm, unplayed } from './crew.tsx'
import { Fleet } from './fleet.tsx'
import { Flow } from './flow.tsx'
import { Game } from './game.tsx'
import css from './gm.css?raw'
import { GmMap } from './gm-map.tsx'
import { Invite } from './invite.tsx'
import { Playing } from './playing.tsx'
import { ShipEditor } from './ship-editor.tsx'
import { Tabs } from './tabs.tsx'
import type { Task } from './task.ts'
import { HazardForm, Weather } from './weather.tsx'

type Tab = 'invite' | 'ships' | 'weather' | 'game'

/** The GM's screen. */
export function Gm() {
  useStyles(css)
  const { state, table } = useSession()
  const [begun, setTask] = useState<Task>()
  const [picked, pick] = useState<{ tab: Tab; hasEnded: boolean }>()

  const hasEnded = state.phase === 'ended'
  const links = table.seating?.links
  const isGathering = links !== undefined && state.round === 1 && unplayed(state, table).length > 0
  // The end of combat brings up the reports, whichever tab was open.
  const tab =
    picked?.hasEnded === hasEnded ? picked.tab : hasEnded ? 'game' : isGathering ? 'invite' : 'ships'
  const tabs: Tab[] = [
    ...(links ? (['invite'] as const) : []),
    'ships',
    ...(state.atmosphere || state.planetPlan ? (['weather'] as const) : []),
    'game',
  ]

  // An undo may take away the ship that a task is about.
  const subject = begun?.kind === 'ship' ? begun.ship : begun?.kind === 'play' ? begun.who.ship : undefined
  const task = hasEnded || (subject !== undefined && !state.ships[subject]) ? undefined : begun
  if (begun && !task) setTask(undefined)

  const left = leftToGm(state, table)
  const call =
    task?.kind === 'play'
      ? `Playing ${crewName(state, task.who.ship, task.who.crew)}`
      : tab !== 'invite' && left.length > 0
        ? 'Waiting for you'
        : undefined
  return (
    <Shell call={table.asked ? undefined : call}>
      {task?.kind === 'play' ? (
        <Playing who={task.who} setTask={setTask} />
      ) : (
        <div class={`gm-screen gm-on-${task?.kind ?? tab}`}>
          <Flow />
          <GmMap task={task} setTask={setTask} />
          <StoryPanel />
          <div class="gm-panel">
            {task?.kind === 'ship' && <ShipEditor key={task.ship} task={task} setTask={setTask} />}
            {task?.kind === 'arrival' && <ArrivalForm task={task} setTask={setTask} />}
            {task?.kind === 'hazard' && <HazardForm task={task} setTask={setTask} />}
            {!task && (
              <>
                <Tabs
                  label="The table"
                  tabs={tabs}
                  chosen={tab}
                  onChoose={(tab) => pick({ tab, hasEnded })}
                />
                <div class="gm-page stack" key={tab}>
                  {tab !== 'invite' && <Awaiting setTask={setTask} />}
                  {tab === 'invite' && <Invite setTask={setTask} />}
                  {tab === 'ships' && <Fleet setTask={setTask} />}
                  {tab === 'weather' && <Weather setTask={setTask} />}
                  {tab === 'game' && <Game />}
                </div>
              </>
            )}
          </div>
        </div>
      )}
    </Shell>
  )
}
