import { type Log, remembered, spaced } from '@aerobrake/events'
import { type Harm, traceShip } from '@aerobrake/replay'
import { LinkedText } from '../shared/linked-text.tsx'
import { printable } from '../svg/words.ts'
import { linkWith, placeOf } from './address.ts'
import { type Chronicle, momentAt, momentOf } from './chronicle.ts'
import type { Blow } from './tally.ts'

const traces = new WeakMap<Log, Map<string, Harm[]>>()

/** Each trace reads the whole log, so it is kept. */
export function harmsTo({ log }: Chronicle, ship: string): Harm[] {
  const byShip = remembered(traces, log, () => new Map<string, Harm[]>())
  return remembered(byShip, ship, () => traceShip(log, ship))
}

/** A roll in a word or two, such as `gunnery 17 against 15`. Of a roll with secret modifiers, only the dice are known. */
function rollInBrief(chronicle: Chronicle, number: number): string {
  const { events } = momentAt(chronicle, chronicle.rolls.get(number) ?? 0)
  const roll = events.find((event) => event.type === 'rolled' && event.roll === number)
  if (roll?.type !== 'rolled') return `roll ${number}`
  const { rule, total, dc, chance, veiled, sides, faces } = roll
  if (veiled) return `${spaced(rule)} (d${sides}: ${faces.join(', ')})`
  const needed = dc !== undefined ? ` against ${dc}` : chance !== undefined ? ` (chance ${chance})` : ''
  return `${spaced(rule)} ${total}${needed}`
}

interface Props {
  readonly chronicle: Chronicle
  /** The ship whose record is open, and stays so when the reader goes to the round. */
  readonly within?: string
}

/** A piece of harm, with links to its moment and to the rolls behind it. */
export function HarmLine({ chronicle, harm, within }: Props & { harm: Harm }) {
  const { entry, round, text, rolls, rewound } = harm
  const moment = momentAt(chronicle, momentOf(chronicle, entry, round))
  const parts = rolls.flatMap((roll, index) => [
    { text: index ? ', ' : `${rolls.length > 1 ? 'Rolls' : 'Roll'}: ` },
    { text: rollInBrief(chronicle, roll), roll },
  ])
  return (
    <>
      <a href={linkWith({ ship: within, ...placeOf(moment) })}>Round {round}</a>: {printable(text)}
      {rewound && ' (Undone by a rewind.)'}
      {rolls.length > 0 && (
        <span class="rolls">
          <LinkedText parts={parts} />
        </span>
      )}
    </>
  )
}

export function BlowLine({ chronicle, blow: { ship, moment, event }, within }: Props & { blow: Blow }) {
  const { n } = chronicle.log.entries[moment.entry - chronicle.start.entries - 1] ?? {}
  const harm = harmsTo(chronicle, ship).find((each) => each.entry === n && each.event === event)
  if (!harm) return null
  const unrolled =
    chronicle.start.seat === undefined ? 'No roll lay behind it.' : 'This log shows no roll behind it.'
  return (
    <>
      <HarmLine chronicle={chronicle} harm={harm} within={within} />
      {harm.rolls.length === 0 && <span class="rolls">{unrolled}</span>}
    </>
  )
}
