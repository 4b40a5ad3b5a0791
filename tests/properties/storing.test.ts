import { createEncounter, keyChain } from '@aerobrake/core'
import { resume } from '@aerobrake/replay'
import { battles, playBattle } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const failures = fc.uniqueArray(fc.nat(40), { minLength: 1, maxLength: 4 })

/** Gathers all that each side is told, by its own listener and by one of the host's, and all that it can read. */
function watch(encounter) {
  const seen = []
  const seats = encounter.state.sides.map((side) => encounter.as(side))
  const look = () =>
    seen.push(...seats.map(({ state, log }) => JSON.stringify([state.dice, log.entries.slice(-2)])))
  for (const seat of seats) seat.subscribe(look)
  return { seen, look }
}

/** The key that is live when play resumes from what was stored. */
const liveKey = ({ header }, entries, seed) =>
  keyChain(seed).key(resume({ header, entries }, { seed }).state.dice.revealed)

test("no listener's failure, at any entry, lets a seat see a key that is later live", () => {
  fc.assert(
    fc.property(battles({ maxCommands: 40 }), failures, (battle, failing) => {
      const { log, seed } = playBattle(battle)
      const encounter = createEncounter(battle.scenario, { seed })
      const { seen, look } = watch(encounter)
      let stored = []
      encounter.subscribe(() => {
        if (failing.includes(encounter.state.entries)) throw new Error('disk full')
        stored = encounter.log.entries
      })
      encounter.subscribe(look)

      for (const { n, command } of log.entries) {
        if (!failing.includes(n)) expect(encounter.dispatch(command).ok).toBe(true)
        else {
          expect(() => encounter.dispatch(command)).toThrow('disk full')
          look()
          expect(seen.join()).not.toContain(liveKey(log, stored, seed))
        }
      }
    }),
  )
})

test("nor does a store's failure, and the game goes on as if it had not failed", () =>
  fc.assert(
    fc.asyncProperty(battles({ maxCommands: 40 }), failures, async (battle, failing) => {
      const { log, seed } = playBattle(battle)
      const stored = []
      const left = new Set(failing)
      const encounter = createEncounter(battle.scenario, {
        seed,
        async store(entry) {
          await look()
          if (left.delete(entry.n)) throw new Error('disk full')
          stored.push(entry)
        },
      })
      const { seen, look } = watch(encounter)

      for (const { n, command } of log.entries) {
        if (left.has(n)) {
          await expect(encounter.submit(command)).rejects.toThrow('disk full')
          look()
          expect(seen.join()).not.toContain(liveKey(log, stored, seed))
        }
        await encounter.submit(command)
      }
      expect(stored).toEqual(log.entries)
    }),
  ))
