import { readdirSync, readFileSync } from 'node:fs'
import { createEncounter } from 'aerobrake'
import { parseLog, serializeLog } from 'aerobrake/events'
import { audit } from 'aerobrake/replay'
import { describe, expect, test } from 'vitest'

const files = readdirSync('tests/golden').filter((file) => file.endsWith('.jsonl'))

// These are logs as a release saved them. Keep them: when the rules change on purpose, add new ones beside them.
describe.each(files)('%s', (file) => {
  const text = readFileSync(`tests/golden/${file}`, 'utf8')

  test('its seed and commands give the same bytes today', () => {
    const { header, entries } = parseLog(text)
    const encounter = createEncounter(header.scenario, { seed: 'golden', dice: header.dice.mode })
    for (const { command } of entries) expect(encounter.dispatch(command).error).toBeUndefined()
    expect(serializeLog(encounter.log).split('\n')).toEqual(text.split('\n'))
  })

  test('it passes the audit without its seed', () => {
    const log = parseLog(text)
    expect(audit(log)).toMatchObject({
      verdict: log.header.dice.mode === 'table' ? 'open' : 'verified',
      findings: [],
    })
  })
})
