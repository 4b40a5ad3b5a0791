import type { Links } from '../shared/links.ts'
import { type Chronicle, type Moment, momentAt, momentOf } from './chronicle.ts'

/** What the reader is looking at: a moment, with the summary or the story, and perhaps a roll or a ship's record. */
export interface View {
  readonly at: number
  readonly summary?: boolean
  readonly roll?: number
  readonly ship?: string
}

type Fields = Partial<Record<'roll' | 'ship' | 'entry' | 'round' | 'view' | 'log', string | number>>

let shownLog: string | undefined

/** Makes every link name the log that was opened from a file, so that none can lead into another log unnoticed. */
export function nameLogInLinks(fingerprint: string): void {
  shownLog = fingerprint
}

export const linkWith = (fields: Fields): string =>
  `#${Object.entries({ ...fields, log: shownLog })
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${encodeURIComponent(value)}`))
    .join('&')}`

export const linkTo = (key: 'roll' | 'ship' | 'entry', value: string | number): string =>
  linkWith({ [key]: value })

/** An entry's number alone names its first moment. */
export const placeOf = ({ entry, round, offset }: Moment): Fields => (offset ? { entry, round } : { entry })

const fieldsOf = (hash: string) => new URLSearchParams(hash.slice(1))

export const logNamedBy = (hash: string): string | undefined => fieldsOf(hash).get('log') ?? undefined

/** The view that a link names. It stays at the moment `at` unless the link says where to go. */
export function viewAt(chronicle: Chronicle, hash: string, at = chronicle.last): View {
  const fields = fieldsOf(hash)
  const number = (key: keyof Fields) =>
    /^\d{1,15}$/.test(fields.get(key) ?? '') ? Number(fields.get(key)) : undefined
  const [entry, roll, ship] = [number('entry'), number('roll'), fields.get('ship') ?? undefined]
  const rolled = roll === undefined ? undefined : chronicle.rolls.get(roll)
  return {
    at: entry === undefined ? (rolled ?? at) : momentOf(chronicle, entry, number('round')),
    summary: fields.get('view') === 'summary' || (entry ?? roll ?? ship) === undefined || undefined,
    roll,
    ship,
  }
}

/** The shortest link that opens a view. */
export function addressOf(chronicle: Chronicle, { at, summary, roll, ship }: View): string {
  if (summary && at === chronicle.last) return linkWith({})
  const isImplied = roll !== undefined && chronicle.rolls.get(roll) === at
  const place = isImplied ? {} : placeOf(momentAt(chronicle, at))
  return linkWith({ view: summary ? 'summary' : undefined, roll, ship, ...place })
}

/** The link to the roll or the ship that a view has open. */
export const questionOf = ({ roll, ship }: View): string | undefined =>
  roll !== undefined ? linkTo('roll', roll) : ship !== undefined ? linkTo('ship', ship) : undefined

export const LINKS: Links = {
  roll: (roll) => ({ href: linkTo('roll', roll) }),
  ship: (id) => ({ href: linkTo('ship', id) }),
}
