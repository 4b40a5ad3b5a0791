import { counted, listed, sideName } from '@aerobrake/events'
import { present, runsOf } from '../narration/words.ts'
import type { AuditReport, Verdict } from './audit.ts'

export const EDITED_HEADER = 'Anyone can edit a header to say so, and hide a forgery behind it.'

const VERDICTS: Record<Verdict, string> = {
  verified: 'Verified: every die is proven, and every event follows from the commands.',
  open: 'Open: nothing is wrong, but not everything can be proven from this log.',
  failed: 'Failed: the log does not pass its audit.',
  'other-rules': `Other rules: the log says that it needs rules that are not here, so it was not checked. ${EDITED_HEADER}`,
}

/** An audit as lines of text, with its verdict first. They quote the log, so escape them for a page or a terminal. */
export function describeAudit(report: AuditReport): string[] {
  const { verdict, findings, unproven, interventions, receipt } = report
  return [
    VERDICTS[verdict],
    ...findings.map(
      ({ kind, entry, message }) => `${entry === undefined ? '' : `Entry ${entry}: `}${message} [${kind}]`,
    ),
    tallyOf(report),
    ...present(
      receipt &&
        `The receipt holds: the log extends the ${counted(receipt.entries, 'entry', 'entries')} that ${receipt.side ? `${sideName(receipt.side)} saw` : 'it was taken from'}.`,
    ),
    ...unproven.map(
      ({ message }) => `Not proven: ${message.replace(/^./, (initial) => initial.toLowerCase())}`,
    ),
    ...steeringOf(report),
    interventions.length
      ? `The GM intervened ${counted(interventions.length, 'time')}.`
      : unproven.some(({ kind }) => kind === 'seat')
        ? 'This log shows no intervention by the GM.'
        : 'The GM did not intervene.',
    ...interventions.map(({ entry, text, discarded }) =>
      present(
        `Entry ${entry}: ${text}`,
        discarded.length && `(discards ${counted(discarded.length, 'roll')}: ${runsOf(discarded)})`,
      ).join(' '),
    ),
  ]
}

function tallyOf({ entries, rolls }: AuditReport): string {
  const total = Object.values(rolls).reduce((sum, count) => sum + count, 0)
  const counts = Object.entries(rolls).flatMap(([standing, count]) =>
    count ? `${count} ${WORDS[standing] ?? standing}` : [],
  )
  return `${counted(entries, 'entry', 'entries')}, ${counted(total, 'roll')}${total ? `: ${listed(counts)}` : ''}.`
}

const WORDS: Readonly<Record<string, string>> = {
  unrevealed: 'not yet provable',
  entered: 'entered by hand',
  'no-dice': 'without dice',
}

function steeringOf({ ok, entropy, steerable }: AuditReport): string[] {
  const last = entropy.at(-1)
  const foresight = 'The host holds the seed, so it can always foresee a roll.'
  return [
    ...steerable.map(
      ({ rolls, message }) =>
        `The host could have chosen ${rolls.length > 1 ? 'rolls' : 'roll'} ${runsOf(rolls)}. ${message}`,
    ),
    ...present(
      last &&
        `Entropy was added ${counted(entropy.length, 'time')}, last by ${last.side ? sideName(last.side) : 'the host'} at entry ${last.entry}.`,
      ok &&
        entropy.some(({ side }) => side !== undefined) &&
        `If the players truly sent theirs, the host could not have chosen the faces of any ${steerable.length ? 'other ' : ''}roll that the engine made. ${foresight}`,
    ),
  ]
}
