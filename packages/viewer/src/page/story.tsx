import { type Line, narrate } from '@aerobrake/replay'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { linkTo, type View } from './address.ts'
import { type Chronicle, chapterAt } from './chronicle.ts'
import { LinkedText } from './linked-text.tsx'

/** One entry can fill a chapter many times over, as a long wait does. Its lines are then shown this many at a time. */
const LINES_PER_PAGE = 400

function Row({ line, opensEntry, view }: { line: Line; opensEntry: boolean; view: View }) {
  const { entry, kind, parts, text } = line
  const when = entry === view.entry ? 'now' : entry > view.entry ? 'ahead' : 'past'
  const chosen = parts.find(({ roll }) => roll === view.roll)?.roll
  // A step changes a row or two, and Preact skips the rest when it gets the same node back.
  return useMemo(
    () => (
      <li class={`line ${kind} ${when}`}>
        {opensEntry && (
          <a class="entry" href={linkTo('entry', entry)} aria-label={`Go to entry ${entry}`} tabIndex={-1}>
            {entry}
          </a>
        )}
        {kind === 'heading' ? (
          <h3>{text}</h3>
        ) : (
          <p>
            <LinkedText parts={parts} chosen={chosen} />
          </p>
        )}
      </li>
    ),
    [entry, kind, parts, text, opensEntry, when, chosen],
  )
}

/** The line to keep in sight: the chosen roll's, or else the first of the last entry told so far. */
function lineInFocus(lines: readonly Line[], { entry, roll }: View): number {
  const latest = lines.findLast((line) => line.entry <= entry)?.entry
  const holdsRoll = (line: Line) => line.entry === entry && line.parts.some((part) => part.roll === roll)
  const chosen = roll === undefined ? -1 : lines.findIndex(holdsRoll)
  return chosen >= 0
    ? chosen
    : Math.max(
        0,
        lines.findIndex((line) => line.entry === latest),
      )
}

interface Props {
  readonly chronicle: Chronicle
  readonly view: View
  readonly onSeek: (entry: number) => void
}

/** The narration around the present entry. It tells one chapter at a time, however long the log. */
export function Story({ chronicle, view, onSeek }: Props) {
  const { first, last } = chapterAt(chronicle, view.entry)
  const lines = useMemo(
    () => narrate(chronicle.log, { from: Math.max(first, chronicle.first + 1), to: last }),
    [chronicle, first, last],
  )
  const focus = lineInFocus(lines, view)
  const [turned, setTurned] = useState<{ view: View; start: number }>()
  const start = turned?.view === view ? turned.start : focus - (focus % LINES_PER_PAGE)
  const earlier = () => (start > 0 ? setTurned({ view, start: start - LINES_PER_PAGE }) : onSeek(first - 1))
  const later = () =>
    start + LINES_PER_PAGE < lines.length
      ? setTurned({ view, start: start + LINES_PER_PAGE })
      : onSeek(last + 1)

  const scroller = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const box = scroller.current
    const row = box?.querySelector('ol')?.children[focus - start]
    if (!box) return
    if (!(row instanceof HTMLElement)) return box.scrollTo(0, 0)
    // Only this panel scrolls: on a phone, scrollIntoView would drag the page away from the map.
    const top = row.offsetTop - box.scrollTop
    if (top < 0 || top + row.offsetHeight > box.clientHeight)
      box.scrollTo(0, row.offsetTop - box.clientHeight / 3)
  }, [view, focus, start])

  return (
    <div class="story" ref={scroller}>
      {(start > 0 || first > chronicle.first) && (
        <button type="button" class="turn" onClick={earlier}>
          Earlier
        </button>
      )}
      <ol>
        {lines.slice(start, start + LINES_PER_PAGE).map((line, index) => (
          <Row
            key={index}
            line={line}
            opensEntry={lines[start + index - 1]?.entry !== line.entry}
            view={view}
          />
        ))}
      </ol>
      {lines.length === 0 && <p class="empty">There is nothing to tell yet.</p>}
      {(start + LINES_PER_PAGE < lines.length || last < chronicle.last) && (
        <button type="button" class="turn" onClick={later}>
          Later
        </button>
      )}
    </div>
  )
}
