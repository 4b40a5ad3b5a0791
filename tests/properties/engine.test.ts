import { createEncounter, decide } from '@aerobrake/core'
import { evolve, foldLog, initialState, parseLog, serializeLog } from '@aerobrake/events'
import { resume } from '@aerobrake/replay'
import { battles, checkInvariants, pickCommand, playBattle, scenarios } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const viaJson = (value) => JSON.parse(JSON.stringify(value))

test('every invariant holds through any battle and its end', () => {
  fc.assert(
    fc.property(battles({ maxCommands: 150 }), (battle) => {
      const encounter = playBattle(battle)
      encounter.dispatch({ type: 'end' })
      expect(encounter.state.phase).toBe('ended')
      checkInvariants(encounter.log)
    }),
  )
})

test('the same seed and commands give the same bytes, and a log reads back as it was written', () => {
  fc.assert(
    fc.property(battles(), (battle) => {
      const { log } = playBattle(battle)
      const again = createEncounter(battle.scenario, { seed: battle.seed })
      for (const { command } of log.entries) again.dispatch(viaJson(command))
      expect(serializeLog(again.log)).toBe(serializeLog(log))
      expect(parseLog(serializeLog(log))).toStrictEqual({ ...log })
    }),
  )
})

test('the live state, the bulk fold, and decide with evolve agree at every prefix', () => {
  fc.assert(
    fc.property(battles({ maxCommands: 40 }), (battle) => {
      let state
      playBattle(battle, {
        afterEach({ log, state: live }, command) {
          state ??= initialState(log.header)
          const { events } = decide(state, command, { seed: battle.seed })
          state = events.reduce(evolve, state)
          expect(JSON.stringify(events)).toBe(JSON.stringify(log.entries.at(-1).events))
          expect(JSON.stringify(state)).toBe(JSON.stringify(live))
          expect(JSON.stringify(foldLog(log))).toBe(JSON.stringify(live))
        },
      })
    }),
  )
})

test('saving and resuming after any command, from the log or the state, changes nothing that follows', () => {
  fc.assert(
    fc.property(battles(), fc.nat(), (battle, at) => {
      const whole = playBattle(battle)
      const cut = at % (whole.log.entries.length + 1)
      const saved = playBattle({ ...battle, picks: battle.picks.slice(0, cut) })
      const rest = whole.log.entries.slice(cut)
      for (const stored of [parseLog(serializeLog(saved.log)), viaJson(saved.state)]) {
        const resumed = resume(stored, { seed: battle.seed })
        expect(rest.map(({ command }) => resumed.dispatch(command).events)).toEqual(
          rest.map(({ events }) => events),
        )
        expect(resumed.state).toStrictEqual(whole.state)
      }
    }),
  )
})

test('a refused command changes nothing, now or later', () => {
  fc.assert(
    fc.property(battles({ maxCommands: 40 }), (battle) => {
      const clean = playBattle(battle)
      const pestered = createEncounter(battle.scenario, { seed: battle.seed })
      const commands = clean.log.entries.map(({ command }) => command)
      for (const command of commands) {
        const { state, log } = pestered
        for (const other of [...commands.slice(0, 10), { type: 'advance', dice: [1] }]) {
          if (!decide(state, other, { seed: battle.seed }).ok) expect(pestered.dispatch(other).ok).toBe(false)
        }
        expect(pestered.state).toBe(state)
        expect(pestered.log).toBe(log)
        pestered.dispatch(command)
      }
      expect(serializeLog(pestered.log)).toBe(serializeLog(clean.log))
    }),
  )
})

test('table dice that are all auto give the seeded events, however often they run short', () => {
  fc.assert(
    fc.property(battles({ maxCommands: 30 }), (battle) => {
      const table = createEncounter(battle.scenario, { seed: battle.seed, dice: 'table' })
      for (const { command, events } of playBattle(battle).log.entries) {
        const dice = []
        let result = table.dispatch(command)
        while (result.error?.code === 'roll-needed') {
          dice.push(...Array(result.error.roll.count).fill('auto'))
          result = table.dispatch({ ...command, dice })
        }
        expect(result.events).toEqual(events)
      }
    }),
  )
})

test("another ship's commands never change the faces of a ship's rolls", () => {
  // Each battle turns its keys at the same advances, so a label means the same roll in both.
  const facesByLabel = (battle) => {
    const faces = new Map()
    let key = 0
    for (const event of playBattle(battle).log.entries.flatMap(({ events }) => events)) {
      if (event.type === 'key-revealed') key++
      if (event.type === 'rolled' && event.where && event.faces.length)
        faces.set(`${key} ${event.ship} ${event.rule} ${event.draw}`, event.faces)
    }
    return faces
  }
  let compared = 0
  fc.assert(
    fc.property(
      battles(),
      fc.array(fc.noBias(fc.nat()), { minLength: 60, maxLength: 60 }),
      (battle, picks) => {
        const other = facesByLabel({ ...battle, picks })
        for (const [label, faces] of facesByLabel(battle)) {
          if (!other.has(label)) continue
          expect(other.get(label)).toEqual(faces)
          compared++
        }
      },
    ),
  )
  expect(compared).toBeGreaterThan(50)
})

test('an unfinished encounter can always be moved on without end', () => {
  fc.assert(
    fc.property(battles(), (battle) => {
      const encounter = playBattle(battle)
      const { round, roster } = encounter.state
      for (let sent = 0; encounter.state.round <= round + 1 && encounter.state.phase !== 'ended'; sent++) {
        expect(sent).toBeLessThan(2 * (3 + roster.length))
        const [{ command }] = [
          ...encounter.legalCommands({ type: 'fly' }),
          ...encounter.legalCommands({ type: 'advance' }),
        ]
        expect(encounter.dispatch(command).ok).toBe(true)
      }
    }),
  )
})

test("the caller's objects are neither frozen nor changed", () => {
  const isAnyFrozen = (value) =>
    typeof value === 'object' &&
    value !== null &&
    (Object.isFrozen(value) || Object.values(value).some(isAnyFrozen))
  fc.assert(
    fc.property(scenarios(), fc.nat(), (generated, pick) => {
      const scenario = viaJson(generated)
      const encounter = createEncounter(scenario, { seed: 'mine' })
      const command = { ...viaJson(pickCommand(encounter, pick)), meta: { by: ['someone'] } }
      const [sent, stored] = [viaJson(command), viaJson(encounter.state)]
      encounter.dispatch(command)
      const log = parseLog(serializeLog(encounter.log))
      for (const event of viaJson(log.entries[0].events)) evolve(encounter.state, event)
      decide(stored, command, { seed: 'mine' })
      resume(stored, { seed: 'mine' }).dispatch(command)
      resume(log, { seed: 'mine' }).dispatch({ type: 'end' })
      foldLog(log)
      log.entries[0].events.reduce(evolve, stored)

      expect([scenario, command, stored]).toEqual([
        viaJson(generated),
        sent,
        viaJson(initialState(log.header)),
      ])
      expect([scenario, command, stored, log].map(isAnyFrozen)).toEqual([false, false, false, false])
    }),
  )
})
