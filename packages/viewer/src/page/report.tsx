import { counted, serializeLog } from '@aerobrake/events'
import type { ComponentChildren } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Theme } from '../map/palette.ts'
import { printable } from '../svg/words.ts'
import { linkTo, useView } from './address.ts'
import { Audit } from './audit.tsx'
import { frameAt } from './chronicle.ts'
import { ErrorBoundary } from './error-boundary.tsx'
import { IconButton, Wordmark } from './icons.tsx'
import { Inspector } from './inspector.tsx'
import type { OpenedLog } from './opened-log.ts'
import { RollAnswer } from './roll-answer.tsx'
import { ShipCards } from './ship-cards.tsx'
import { ShipRecord } from './ship-record.tsx'
import { Stage } from './stage.tsx'
import { Story } from './story.tsx'
import { Timeline } from './timeline.tsx'

function save({ chronicle, file = 'encounter.jsonl' }: OpenedLog): void {
  const href = URL.createObjectURL(new Blob([serializeLog(chronicle.log)], { type: 'application/jsonl' }))
  Object.assign(document.createElement('a'), { href, download: file }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

interface Props {
  readonly opened: OpenedLog
  readonly theme: Theme
  readonly workerUrl: string
  readonly tools: ComponentChildren
}

export function Report({ opened, theme, workerUrl, tools }: Props) {
  const { chronicle } = opened
  const { log } = chronicle
  const [view, seek] = useView(chronicle)
  const [followed, follow] = useState<string>()
  const { entry, roll, ship } = view
  const { seat } = chronicle.start
  const name = printable(chronicle.start.name)
  useEffect(() => {
    document.title = `${name} · Aerobrake report`
  }, [name])
  const about = [
    seat === undefined ? "The host's view" : `As seen by ${seat}`,
    counted(log.entries.length, 'entry', 'entries'),
    counted(chronicle.rolls.size, 'roll'),
  ]
  const close = () => location.assign(linkTo('entry', entry))

  return (
    <div class="report">
      <header class="masthead">
        <Wordmark />
        <div class="title">
          <h1>{name}</h1>
          <p>{about.join(' · ')}</p>
        </div>
        <Audit opened={opened} workerUrl={workerUrl} />
        <div class="tools">
          <IconButton icon="save" label="Save the log" onClick={() => save(opened)} />
          {tools}
        </div>
      </header>
      <main>
        <section class="stage panel" aria-label="Map">
          <ErrorBoundary what="map" attempt={entry}>
            <Stage
              frame={frameAt(chronicle, entry)}
              theme={theme}
              followed={followed}
              onUnfollow={() => follow(undefined)}
            />
          </ErrorBoundary>
        </section>
        <Timeline chronicle={chronicle} entry={entry} onSeek={seek} />
        <section class="fleet" aria-labelledby="ships">
          <h2 id="ships" class="unseen">
            Ships
          </h2>
          <ErrorBoundary what="ships" attempt={entry}>
            <ShipCards
              frame={frameAt(chronicle, entry)}
              theme={theme}
              followed={followed}
              onFollow={follow}
            />
          </ErrorBoundary>
        </section>
        <div class="telling">
          <section class="narration panel" aria-label="Narration">
            <header>
              <h2>What happened</h2>
              <p class="hint">Choose a roll to see why</p>
            </header>
            <ErrorBoundary what="narration" attempt={entry}>
              <Story chronicle={chronicle} view={view} onSeek={seek} />
            </ErrorBoundary>
          </section>
          {roll !== undefined && (
            <Inspector title={`Roll ${roll}`} link={linkTo('roll', roll)} onClose={close}>
              <RollAnswer log={log} roll={roll} />
            </Inspector>
          )}
          {roll === undefined && ship !== undefined && (
            <Inspector title="Damage and conditions" link={linkTo('ship', ship)} onClose={close}>
              <ShipRecord log={log} ship={ship} />
            </Inspector>
          )}
        </div>
      </main>
    </div>
  )
}
