import { readdirSync, readFileSync } from 'node:fs'
import { playOut } from 'aerobrake'
import { parseLog, serializeLog } from 'aerobrake/events'
import { audit, receiptOf, resume, seatLog } from 'aerobrake/replay'
import { describe, expect, test } from 'vitest'
import { meteorShower } from '../../examples/meteor-shower.ts'

// These files are as a release saved them, and verdicts.json is what that release said of them. Never regenerate one.
const read = (file) => readFileSync(`tests/golden/${file}`, 'utf8')
const verdicts = JSON.parse(read('verdicts.json'))
const houseRules = [meteorShower]
const options = { seed: 'golden', houseRules }

test('every log has its verdict on record', () => {
  const logs = readdirSync('tests/golden').filter((file) => file.endsWith('.jsonl'))
  expect(logs.sort()).toEqual(Object.keys(verdicts).sort())
})

describe.each(Object.entries(verdicts))('%s', (file, { verdict, receipt, sides }) => {
  const text = read(file)

  test('it keeps its verdict, with no seed', () => {
    expect(audit(parseLog(text), { houseRules })).toMatchObject({ verdict, findings: [] })
  })

  test("it keeps its receipt, and each side's", () => {
    const log = parseLog(text)
    expect(receiptOf(log)).toBe(receipt)
    for (const [side, theirs] of Object.entries(sides)) expect(receiptOf(seatLog(log, side))).toBe(theirs)
  })

  test('it is saved again as the same bytes', () => {
    expect(serializeLog(parseLog(text))).toBe(text)
  })

  test.skipIf(file === 'a-side.jsonl')('its seed and commands give the same bytes today', () => {
    const { header, entries } = parseLog(text)
    const encounter = resume({ header, entries: [] }, options)
    for (const { command } of entries) expect(encounter.dispatch(command).error).toBeUndefined()
    expect(serializeLog(encounter.log).split('\n')).toEqual(text.split('\n'))
  })
})

test('an unfinished log carries on under its own rules, and still fits its receipt', () => {
  const encounter = resume(parseLog(read('unfinished.jsonl')), options)
  playOut(encounter)
  const log = parseLog(serializeLog(encounter.log))
  expect(log.header.rules).toBe(1)
  expect(audit(log, { receipt: verdicts['unfinished.jsonl'].receipt })).toMatchObject({
    verdict: 'verified',
    unproven: [],
  })
})

test('a stored state carries on under its own rules', () => {
  const encounter = resume(JSON.parse(read('stored-state.json')), options)
  const { entries } = parseLog(read('from-a-state.jsonl'))
  for (const { command } of entries) encounter.dispatch(command)
  expect(encounter.log.header.rules).toBe(1)
  expect(encounter.log.entries).toEqual(entries)
})
