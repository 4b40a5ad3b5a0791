import { createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { expect, test } from 'vitest'
import { duel, ROUND } from '../duel.fixture.ts'
import { resume } from '../resume.ts'
import { audit } from './audit.ts'
import { describeAudit } from './describe.ts'
import { receiptOf } from './receipt.ts'

const seen = duel(ROUND)
const receipt = receiptOf(seen.log)
const later = duel([...ROUND, ...ROUND])

test('a receipt is the count and the SHA-256 of the lines, with their keys sorted', () => {
  const log = {
    header: { start: {}, dice: {}, b: [1, null, 'é'], 10: true, 9: false, a: undefined },
    entries: [{ n: 1, events: [], command: {} }],
  }
  const text =
    '{"10":true,"9":false,"b":[1,null,"é"],"dice":{},"start":{}}\n{"command":{},"events":[],"n":1}\n'
  expect(receiptOf(log)).toBe(`1:${bytesToHex(sha256(utf8ToBytes(text)))}`)
})

test('it holds for the log that it came from and for one that extends it, however it was pasted', () => {
  expect(audit(seen.log, { receipt })).toMatchObject({ ok: true, receipt: { entries: 7 } })
  const report = audit(later.log, { receipt: ` ${receipt.toUpperCase()}\n` })
  expect(describeAudit(report)).toContain(
    'The receipt holds: the log extends the 7 entries that it was taken from.',
  )
})

test("a seat's receipt holds for its own log and for the host's, but not for another side's", () => {
  const options = { receipt: receiptOf(seen.as('raiders').log) }
  expect(audit(later.as('raiders').log, options).receipt).toEqual({ entries: 7 })
  expect(describeAudit(audit(later.log, options))).toContain(
    'The receipt holds: the log extends the 7 entries that the raiders saw.',
  )
  expect(audit(later.as('players').log, options).findings).toMatchObject([{ kind: 'rewritten' }])
})

test('a log cut short fails', () => {
  const report = audit(duel(ROUND.slice(0, 6)).log, { receipt })
  expect(report).toMatchObject({ ok: false, verdict: 'failed' })
  expect(report.findings).toEqual([
    { kind: 'cut-short', message: 'The receipt is for 7 entries, but the log has only 6.' },
  ])
  expect(report).not.toHaveProperty('receipt')
})

test('a log played again, honest in itself, fails', () => {
  expect(audit(duel(ROUND, { seed: 'luckier' }).log, { receipt }).findings).toEqual([
    {
      kind: 'rewritten',
      message:
        'The log does not fit the receipt: its header or its first 7 entries have changed, or the receipt is for another log.',
    },
  ])
})

test.each(['', '7', receipt.slice(0, -1), `${receipt}0`, `x${receipt}`, `0${receipt}`])(
  '"%s" is no receipt',
  (typed) => {
    expect(() => audit(seen.log, { receipt: typed })).toThrow(
      expect.objectContaining({
        code: 'bad-argument',
        message: expect.stringMatching(/^receipt: expected a count/),
      }),
    )
  },
)

test("a side's receipt holds for a log whose stored state has none of its ships left", () => {
  const ships = ['red', 'blue', 'green'].map((side, q) => testShip({ id: side, side, position: { q, r: 0 } }))
  const first = createEncounter({ ships })
  first.dispatch({ type: 'remove-ship', ship: 'green', reason: 'It has fled.' })
  const later = resume(first.state, { seed: first.seed })
  later.dispatch({ type: 'advance' })
  const receipt = receiptOf(later.as('green').log)
  expect(audit(later.log, { receipt }).receipt).toEqual({ entries: 1, side: 'green' })
})
