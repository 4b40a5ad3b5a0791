import { foldLog } from '@aerobrake/events'
import { expect, test } from 'vitest'
import { duel, ROUND } from '../duel.fixture.ts'
import { resume } from '../resume.ts'
import { stateAt } from './timeline.ts'

const wait = { type: 'wait', rounds: 40 }
const folded = (log, n) => foldLog({ ...log, entries: log.entries.slice(0, n) })

test('every state is the fold of the entries up to it, across checkpoints and as the log grows', () => {
  const encounter = duel([...ROUND, ...Array(10).fill(wait)])
  const early = encounter.log
  expect(early.entries.flatMap(({ events }) => events).length).toBeGreaterThan(2 * 2048)
  expect(stateAt(early, 17)).toEqual(encounter.state)

  for (const command of [{ type: 'rewind', to: 6, reason: 'again' }, ...Array(5).fill(wait)])
    encounter.dispatch(command)
  for (const log of [encounter.log, early])
    for (let n = log.entries.length; n >= 0; n--) expect(stateAt(log, n)).toEqual(folded(log, n))
})

test('a log that differs early on does not get the states of another with the same header', () => {
  const { log } = duel([...ROUND, ...Array(10).fill(wait)])
  stateAt(log, 17)
  const other = { ...log, entries: log.entries.with(6, { ...log.entries[6], events: [] }) }
  expect(stateAt(other, 17).ships.kestrel.hull).toBe(500)
  expect(stateAt(log, 17).ships.kestrel.hull).toBeLessThan(500)
})

test('a state is frozen', () => {
  expect(Object.isFrozen(stateAt(duel(ROUND).log, 3).ships.kestrel.deeds)).toBe(true)
})

test('a log that starts from a stored state keeps its numbers, and 0 is its start', () => {
  const resumed = resume(duel(ROUND).state, { seed: 'duel' })
  resumed.dispatch({ type: 'advance' })
  expect([0, 7, 8].map((n) => stateAt(resumed.log, n).entries)).toEqual([7, 7, 8])
  expect(() => stateAt(resumed.log, 6)).toThrow('there is no entry 6: the log runs from 7 to 8')
})

test.each([-1, 8, 1.5, Number.NaN])('there is no entry %d', (n) => {
  expect(() => stateAt(duel(ROUND).log, n)).toThrow(
    expect.objectContaining({
      code: 'bad-argument',
      message: `there is no entry ${n}: the log runs from 0 to 7`,
    }),
  )
})
