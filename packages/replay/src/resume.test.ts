import { RULES_VERSION } from '@aerobrake/core'
import { foldLog, parseLog, serializeLog } from '@aerobrake/events'
import { expect, test } from 'vitest'
import { duel, ROUND } from './duel.fixture.ts'
import { resume } from './resume.ts'

const seed = 'duel'
const { log, state } = duel(ROUND)
const whole = duel([...ROUND, ...ROUND])

test('a saved log carries on to the same bytes, and is left as it was', () => {
  const saved = parseLog(serializeLog(log))
  const resumed = resume(saved, { seed })
  for (const command of ROUND) resumed.dispatch(command)
  expect(serializeLog(resumed.log)).toBe(serializeLog(whole.log))
  expect(saved).toEqual(log)
})

test('a stored state carries on to the same entries, in a log that starts from it', () => {
  const resumed = resume(structuredClone(state), { seed })
  for (const command of ROUND) resumed.dispatch(command)
  expect(resumed.log.entries).toEqual(whole.log.entries.slice(7))
  expect(resumed.log.header).toMatchObject({ start: state, dice: { commitment: state.dice.commitment } })
  expect(resume(resumed.log, { seed }).state).toEqual(whole.state)
})

test('a log or a state from a later version of the rules does not carry on', () => {
  const rules = RULES_VERSION + 1
  expect(() => resume({ ...log, header: { ...log.header, rules } }, { seed })).toThrow(
    expect.objectContaining({ code: 'bad-log', message: expect.stringContaining(`rules version ${rules}`) }),
  )
  expect(() => resume({ ...foldLog(log), rules }, { seed })).toThrow(
    expect.objectContaining({
      code: 'bad-state',
      message: expect.stringContaining(`rules version ${rules}`),
    }),
  )
})

const withEntries = (...numbers) => ({ ...log, entries: numbers.map((n) => log.entries[n - 1]) })
const withDice = (algorithm) => ({
  ...log,
  header: { ...log.header, dice: { ...log.header.dice, algorithm } },
})
const housed = duel([], { houseRules: [{ name: 'meteors', version: '2' }] }).log

test.each([
  ['a wrong seed', log, { seed: 'other' }, 'wrong-seed', /seed/],
  ['no seed', log, {}, 'bad-argument', /^seed: /],
  ['no options', log, undefined, 'bad-argument', /^seed: is missing/],
  ['nothing', undefined, { seed }, 'bad-log', /^expected a log/],
  ["a log's text", serializeLog(log), { seed }, 'bad-log', /parseLog/],
  ['a header alone', { header: log.header }, { seed }, 'bad-log', /^expected a log/],
  [
    'half a header',
    { header: { dice: log.header.dice }, entries: [] },
    { seed },
    'bad-log',
    /^expected a log/,
  ],
  [
    'an entry that is none',
    { ...log, entries: [{ n: 1 }] },
    { seed },
    'bad-log',
    /^entries\[0\]: expected an entry/,
  ],
  ['half a state', { round: 1 }, { seed }, 'bad-state', /name/],
  ["a seat's log", whole.as('players').log, { seed }, 'bad-state', /players/],
  ['a missing house rule', housed, { seed }, 'missing-house-rule', /meteors 2/],
  ['unknown dice', withDice('bones/2'), { seed }, 'bad-log', /"bones\/2"/],
  ['a gap', withEntries(1, 3), { seed }, 'bad-log', /damaged log. Entry 2 is missing/],
  ['a repeat', withEntries(1, 2, 2), { seed }, 'bad-log', /An extra entry, numbered 2/],
  ['a swap', withEntries(1, 3, 2), { seed }, 'bad-log', /out of order/],
])('%s is refused', (_, from, options, code, message) => {
  expect(() => resume(from, options)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  )
})
