import { narrate } from '@aerobrake/replay'
import { useMemo } from 'preact/hooks'
import { printable } from '../svg/words.ts'
import { linkTo, linkWith, placeOf } from './address.ts'
import type { Chronicle } from './chronicle.ts'
import { DamageTable } from './damage-table.tsx'
import { BlowLine } from './harm.tsx'
import { decisiveOf, isDecidedByBlows, MOST_DECISIVE, nameOf, type Tally, tallyOf, worstOf } from './tally.ts'

const MOST_FALLEN = 12

/** How it ended, in the story's own words, and then any experience. */
function outcomeOf({ log }: Chronicle, { ending, end }: Tally): string[] {
  if (!ending) return [`Unfinished: the log stops in round ${end.round}.`]
  const lines = narrate(log, { from: ending.entry, to: ending.entry })
  return lines.filter(({ kind }) => kind === 'outcome').map(({ text }) => printable(text))
}

function summaryOf(chronicle: Chronicle) {
  const tally = tallyOf(chronicle)
  const [outcome, ...awards] = outcomeOf(chronicle, tally)
  const [worst, decisive] = [worstOf(tally.blows), decisiveOf(tally)]
  const isRewound = chronicle.log.entries.some(({ command }) => command.type === 'rewind')
  const { seat, entries } = chronicle.start
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
    <section class="summary" aria-label="Summary" tabIndex={0}>
      <h2>{outcome}</h2>
      <ul>
        {[...tally.fallen].slice(0, MOST_FALLEN).map(([ship, falls]) => (
          <li key={ship}>
            <a href={linkTo('ship', ship)}>{printable(nameOf(tally, ship))}</a> is{' '}
            {falls.map(({ status, moment }, index) => (
              <span key={index}>
                {index > 0 && ', then '}
                {status} in <a href={linkWith(placeOf(moment))}>round {moment.round}</a>
              </span>
            ))}
            .
          </li>
        ))}
        {tally.fallen.size > MOST_FALLEN && <li>In all, {tally.fallen.size} ships are out of action.</li>}
        {awards.map((award) => (
          <li key={award}>{award}</li>
        ))}
      </ul>
      {seat !== undefined && (
        <p class="small">
          This is only what the side saw: harm to its own ships, and its hits on ships that it had scanned.
        </p>
      )}
      {entries > 0 && <p class="small">The log begins after entry {entries}. Nothing earlier is counted.</p>}
      {isRewound && <p class="small">What the GM rewound is not counted.</p>}
      <h3>Damage by source</h3>
      {worst ? (
        <>
          <DamageTable tally={tally} blows={tally.blows} />
          <h3>The worst hit</h3>
          <p class="worst">
            <BlowLine chronicle={chronicle} blow={worst} />
          </p>
        </>
      ) : (
        <p>This log shows no loss of shields or hull.</p>
      )}
      {decisive.length > 0 && (
        <>
          <h3>{isDecidedByBlows(tally) ? 'The rolls that decided it' : 'The heaviest blows in this log'}</h3>
          <p class="small">
            Chosen by damage alone: up to {MOST_DECISIVE} blows, first those that took a ship's last Hull
            Point, then those that took the most hull before that. Misses and escapes are not weighed.
          </p>
          <ol class="record">
            {decisive.map((blow, index) => (
              <li key={index}>
                {blow.finishing && <strong class="finishing">Finishing blow</strong>}
                <BlowLine chronicle={chronicle} blow={blow} />
              </li>
            ))}
          </ol>
        </>
      )}
      <a class="button" href={linkTo('entry', entries)}>
        Read it from the start
      </a>
    </section>
  )
}

/** Who won, when, and what did the damage. */
export const Summary = ({ chronicle }: { chronicle: Chronicle }) =>
  useMemo(() => summaryOf(chronicle), [chronicle])
