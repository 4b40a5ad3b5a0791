import { battles, playBattle } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lookUp } from '../../packages/replay/src/explain/rulebook.ts'
import { stateAfter } from '../../packages/replay/src/history/timeline.ts'
import { playThrough } from '../../packages/replay/src/narration/moment.ts'

/** The figure that an article gives for a roll, beside the one that the rules used. */
function figuresOf(state, roll) {
  const { text } = lookUp(state, roll)
  const { dc, chance, faces, sides, ship, target, skill } = roll
  const [, ...graded] = /(?:DC|at or under) (\d+), (\d+) or (\d+)(?! ?[\d+])/.exec(text) ?? []
  if (graded.length) return { allowed: graded.map(Number), used: dc ?? chance }

  const [, base, whose, more] = /DC (\d+) \+ 1\.5 x the (\w+)'s tier( \+)?/.exec(text) ?? []
  // Only a planet adds to a sensor DC here, since generated ships have no countermeasures.
  if (base && !(more && state.planet)) {
    const { tier } = state.ships[whose === 'ship' ? ship : target].stats
    return { allowed: [Number(base) + Math.floor(1.5 * tier)], used: dc }
  }

  const named = [...text.matchAll(/\b\d*d(\d+|%)/g)].map(([, die]) => (die === '%' ? 100 : Number(die)))
  return !skill && faces.length && named.length ? { allowed: named, used: sides } : undefined
}

test("the rulebook's DCs, chances and dice are those that the rules roll", () => {
  const checked = new Set()
  for (const battle of fc.sample(battles(), { seed: 1, numRuns: 30 })) {
    const { log } = playBattle(battle)
    const state = stateAfter(log, 0)
    for (const entry of log.entries) {
      playThrough(state, entry, (_, event) => {
        const figures = event.type === 'rolled' && figuresOf(state, event)
        if (!figures) return
        expect(figures.allowed, event.rule).toContain(figures.used)
        checked.add(event.rule)
      })
    }
  }
  expect([...checked]).toEqual(expect.arrayContaining(['lightning-dodge', 'evade', 'scan', 'wind-drift']))
})
