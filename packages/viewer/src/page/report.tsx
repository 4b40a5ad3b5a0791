import { counted, serializeLog, sideName } from '@aerobrake/events'
import type { ComponentChildren } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Theme } from '../map/palette.ts'
import { ErrorBoundary } from '../shared/error-boundary.tsx'
import { IconButton, Wordmark } from '../shared/icons.tsx'
import { saveFile } from '../shared/save-file.ts'
import { ShipCards } from '../shared/ship-cards.tsx'
import { printable } from '../svg/words.ts'
import { questionOf } from './address.ts'
import { useFocusKeeper } from './focus.ts'
import { frameAt } from './frames.ts'
import { Inspector } from './inspector.tsx'
import { usePlace } from './navigation.ts'
import type { OpenedLog } from './opened-log.ts'
import { usePlayer } from './player.ts'
import { Stage } from './stage.tsx'
import { Story } from './story.tsx'
import { Summary } from './summary.tsx'
import { Timeline } from './timeline.tsx'

const save = ({ chronicle, file = 'encounter.jsonl' }: OpenedLog): void =>
  saveFile(file, serializeLog(chronicle.log), 'application/jsonl')

const ASTRAY = {
  file: 'This link is for another log, which was opened from a file. Drop that file here to follow it.',
  page: 'This link is for the log that came with this page. Reload the page to follow it.',
}

const TABS = ['Summary', 'Story', 'Ships'] as const

interface Props {
  readonly opened: OpenedLog
  readonly theme: Theme
  readonly audit: ComponentChildren
  readonly tools: ComponentChildren
}

export function Report({ opened, theme, audit, tools }: Props) {
  const { chronicle, file } = opened
  const { place, go, seek } = usePlace(opened)
  const { view } = place
  const { at, summary } = view
  const frame = useMemo(() => frameAt(chronicle, at), [chronicle, at])
  const [followed, follow] = useState<string>()
  const player = usePlayer(chronicle, at, seek)
  const question = questionOf(view)
  useEffect(() => {
    if (question || summary) player.pause()
  }, [question, summary])
  // Only a narrow screen has a tab for the ships.
  const [onShips, setOnShips] = useState(false)
  useFocusKeeper(place, file !== undefined)

  const { seat } = chronicle.start
  const name = printable(chronicle.start.name)
  useEffect(() => {
    document.title = `${name} · Aerobrake report`
  }, [name])
  const tab = onShips ? 'Ships' : summary ? 'Summary' : 'Story'
  const choose = (chosen: typeof tab) => {
    setOnShips(chosen === 'Ships')
    if (chosen !== 'Ships') go({ at, summary: chosen === 'Summary' || undefined }, true)
  }

  return (
    <div class="report">
      <header class="masthead">
        <Wordmark />
        <div class="title">
          <h1>{name}</h1>
          <p>
            {file !== undefined && <strong>{printable(file)} · </strong>}
            {seat === undefined ? "The host's view" : `As seen by ${sideName(seat)}`}
            <span>
              {' · '}
              {counted(chronicle.log.entries.length, 'entry', 'entries')} ·{' '}
              {counted(chronicle.rolls.size, 'roll')}
            </span>
          </p>
        </div>
        {audit}
        <div class="tools">
          <IconButton icon="save" label="Save the log" onClick={() => save(opened)} />
          {tools}
        </div>
      </header>
      {place.astray && (
        <p class="astray" role="alert">
          {ASTRAY[place.astray]}
        </p>
      )}
      <main class={onShips ? 'on-ships' : undefined}>
        <section class="stage panel" aria-label="Map">
          <ErrorBoundary what="map" attempt={at}>
            <Stage frame={frame} theme={theme} followed={followed} onUnfollow={() => follow(undefined)} />
          </ErrorBoundary>
        </section>
        <Timeline chronicle={chronicle} at={at} player={player} onSeek={seek} />
        <section class="narration panel" aria-label="What happened">
          <div class="tabs">
            {TABS.map((each) => (
              <button key={each} type="button" aria-pressed={each === tab} onClick={() => choose(each)}>
                {each}
              </button>
            ))}
            <p class="hint">Choose a roll to see why</p>
          </div>
          <ErrorBoundary what={summary ? 'summary' : 'story'} attempt={view}>
            {summary ? (
              <Summary chronicle={chronicle} />
            ) : (
              <Story chronicle={chronicle} view={view} pace={player.pace} />
            )}
          </ErrorBoundary>
        </section>
        {question && <Inspector chronicle={chronicle} place={place} onClose={() => go({ at }, true)} />}
        <section class="fleet" aria-labelledby="ships">
          <h2 id="ships" class="unseen">
            Ships
          </h2>
          <ErrorBoundary what="ships" attempt={at}>
            <ShipCards frame={frame} theme={theme} followed={followed} onFollow={follow} />
          </ErrorBoundary>
        </section>
      </main>
    </div>
  )
}
