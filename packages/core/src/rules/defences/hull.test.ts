import { expect, test } from 'vitest'
import { parsed, story, struck } from './defences.fixture.ts'

test.each([
  ['steel-composite', 'tiny', 21],
  ['adamantine-alloy', 'medium', 26],
  ['nanocarbon', 'medium', 29],
  ['polycarbon', 'large', 36],
  ['pure-adamantine', 'supercolossal', 60],
])('%s on a %s hull of 100 gives CT %i', (fortifiedHull, size, threshold) => {
  expect(parsed({ fortifiedHull, size }).criticalThreshold).toBe(threshold)
  expect(parsed({ fortifiedHull, size, criticalThreshold: 20 }).criticalThreshold).toBe(20)
})

test.each([
  [1, 10, 0, "Raider's bulkheads hold off a critical"],
  [1, 11, 1, "Raider's bulkheads give way"],
  [5, 50, 0, "Raider's bulkheads hold off a critical"],
  [5, 51, 1, "Raider's bulkheads give way"],
])('mk %i bulkheads on a d%% of %i leave %i criticals', (reinforcedBulkheads, face, criticals, told) => {
  const scene = struck({}, { reinforcedBulkheads }, 21, { 'reinforced-bulkheads': face })
  expect(scene.rolls('critical-system')).toHaveLength(criticals)
  expect(story(scene)).toContain(`The hull loses 21 (79 of 100 left). ${told}`)
})

test('each critical has its own chance, and a plain hull has none', () => {
  const scene = struck({}, { reinforcedBulkheads: 1 }, 41, { 'reinforced-bulkheads': [1, 100] })
  expect(scene.rolls('critical-system')).toHaveLength(1)
  expect(struck({}, {}, 21).rolls('reinforced-bulkheads')).toEqual([])
})
