import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { useSize } from '../shared/hooks.ts'
import { LinkedText } from '../shared/linked-text.tsx'
import { linkWith, placeOf, type View } from './address.ts'
import { type Chronicle, chapterAt, type Moment, momentAt, type Span } from './chronicle.ts'
import { type Passage, passagesOf } from './passages.ts'

function Told({ passage, moment, view }: { passage: Passage; moment: Moment; view: View }) {
  const { first, last, lines, quiet } = passage
  const when = view.at < first ? 'ahead' : view.at > last ? 'past' : 'now'
  const chosen = lines.some(({ parts }) => parts.some(({ roll }) => roll === view.roll))
    ? view.roll
    : undefined
  // A step changes a passage or two, and Preact skips the rest when it gets the same node back.
  return useMemo(
    () => (
      <li class={`passage ${when}`} aria-current={when === 'now' ? 'step' : undefined}>
        <a
          class="entry"
          href={linkWith(placeOf(moment))}
          aria-label={`Go to entry ${moment.entry}`}
          tabIndex={-1}
        >
          {moment.entry}
        </a>
        {quiet && <p class="line quiet">{quiet}</p>}
        {lines.map(({ kind, text, parts }, index) =>
          kind === 'heading' ? (
            <h3 key={index} class="line">
              {text}
            </h3>
          ) : (
            <p key={index} class={`line ${kind}`}>
              <LinkedText parts={parts} chosen={chosen} tabIndex={when === 'now' ? undefined : -1} />
            </p>
          ),
        )}
      </li>
    ),
    [passage, moment, when, chosen],
  )
}

/** Scrolls the present passage into view, whole. Of one too tall for that, it shows the chosen roll or else the top. */
function showPresent(box: HTMLElement): void {
  const present = box.querySelector<HTMLElement>('.now')
  if (!present) return
  const roll = present.querySelector<HTMLElement>('a[aria-current]')
  const { offsetTop, offsetHeight } = (present.offsetHeight > box.clientHeight && roll) || present
  const top = offsetTop - box.scrollTop
  if (top < 0 || top + offsetHeight >= box.clientHeight)
    box.scrollTo(0, offsetTop - Math.max(0, box.clientHeight - offsetHeight) / 3)
}

interface Props {
  readonly chronicle: Chronicle
  readonly view: View
  /** In play, how long the present moment stays. */
  readonly pace?: number
}

/** The narration around the present moment. Of a long log it tells one chapter, and more on request. */
export function Story({ chronicle, view, pace }: Props) {
  const playing = pace !== undefined
  const scroller = useRef<HTMLDivElement>(null)
  const size = useSize(scroller)
  /** Where the story last scrolled itself to. Any other place is the reader's doing. */
  const followedTo = useRef(0)
  const [held, hold] = useState(false)
  const isHeld = held && playing

  const span = useRef<Span>(chapterAt(chronicle, view.at))
  if (!isHeld && (view.at < span.current.first || view.at > span.current.last))
    span.current = chapterAt(chronicle, view.at)
  const { first, last } = span.current
  const passages = useMemo(() => passagesOf(chronicle, { first, last }), [chronicle, first, last])

  /** After "Earlier", how far the reader's place is from the foot of the story. */
  const [turned, setTurned] = useState<{ fromFoot?: number }>()
  const turn = (way: 1 | -1) => {
    const box = scroller.current
    const next = chapterAt(chronicle, way > 0 ? last + 1 : first - 1)
    span.current = { first: Math.min(first, next.first), last: Math.max(last, next.last) }
    box?.focus({ preventScroll: true })
    setTurned({ fromFoot: box && way < 0 ? box.scrollHeight - box.scrollTop : undefined })
  }
  useLayoutEffect(() => {
    const box = scroller.current
    if (box && turned?.fromFoot !== undefined) box.scrollTo(0, box.scrollHeight - turned.fromFoot)
  }, [turned])

  useLayoutEffect(() => {
    const box = scroller.current
    if (!box || isHeld) return undefined
    showPresent(box)
    followedTo.current = box.scrollTop
    // In play, a passage too tall for the box is turned like pages.
    const beyond = (box.querySelector<HTMLElement>('.now')?.offsetHeight ?? 0) - box.clientHeight
    const turns = Math.ceil(beyond / (0.8 * box.clientHeight))
    if (pace === undefined || !(turns > 0)) return undefined
    const timer = setInterval(
      () => {
        box.scrollBy(0, Math.ceil(beyond / turns))
        followedTo.current = box.scrollTop
      },
      pace / (turns + 0.9),
    )
    return () => clearInterval(timer)
  }, [view, size, isHeld, pace])
  useLayoutEffect(() => {
    hold(false)
  }, [playing])
  const rejoin = () => {
    scroller.current?.focus({ preventScroll: true })
    hold(false)
  }

  return (
    <>
      <section
        class="story"
        aria-label="Story"
        ref={scroller}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
        tabIndex={0}
        onScroll={({ currentTarget }) => {
          if (playing && Math.abs(currentTarget.scrollTop - followedTo.current) > 2) hold(true)
        }}
      >
        <ol>
          {passages.map((passage) => (
            <Told
              key={passage.first}
              passage={passage}
              moment={momentAt(chronicle, passage.first)}
              view={view}
            />
          ))}
        </ol>
        {first > 0 && (
          <button type="button" class="turn earlier" onClick={() => turn(-1)}>
            Earlier
          </button>
        )}
        {last < chronicle.last && (
          <button type="button" class="turn" onClick={() => turn(1)}>
            Later
          </button>
        )}
      </section>
      {isHeld && (
        <button type="button" class="button rejoin" onClick={rejoin}>
          Follow the play
        </button>
      )}
    </>
  )
}
