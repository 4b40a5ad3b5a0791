import { createEncounter } from '@aerobrake/core'
import { foldLog, parseLog, serializeLog } from '@aerobrake/events'
import { explain, listRolls, narrate } from '@aerobrake/replay'
import { everybodyIn } from '@aerobrake/table'
import { battles, playBattle } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { publicOutcomes, twinOf, US } from './twins.ts'

test("a seat's log folds to the seat's state, through rewinds and the GM's changes", () => {
  fc.assert(
    fc.property(battles(), fc.nat(), (battle, to) => {
      const encounter = playBattle(battle)
      const { side, ...first } = battle.scenario.ships[0]
      const seat = encounter.as(side)
      const reason = 'testing'
      for (const command of [
        {
          type: 'add-ship',
          ship: { ...first, id: 'late', side: 'strangers', position: { q: 40, r: 0 } },
          reason,
        },
        { type: 'set-ship', ship: 'ship-0', hull: 0, reason },
        { type: 'remove-ship', ship: 'ship-1', reason },
        { type: 'rewind', to: to % (encounter.state.entries + 1), reason },
        { type: 'wait', rounds: 2 },
      ]) {
        encounter.dispatch(command)
        expect(foldLog(parseLog(serializeLog(seat.log)))).toStrictEqual(seat.state)
      }
    }),
  )
})

test('a seat shows no seed and no key in use', () => {
  fc.assert(
    fc.property(battles(), (battle) => {
      const encounter = playBattle({ ...battle, seed: `a secret ${battle.seed}` })
      const seat = encounter.as(US)
      const shown = JSON.stringify([encounter, seat, seat.legalCommands()])
      const key = encounter.dispatch({ type: 'end' }).events?.at(-1).key
      fc.pre(key !== undefined)
      expect(shown).not.toContain('a secret')
      expect(shown).not.toContain(key)
    }),
  )
})

test('changing only what a side may not know changes nothing that its seat shows', () => {
  let compared = 0
  fc.assert(
    fc.property(battles({ maxCommands: 50 }), fc.integer({ min: 1, max: 3 }), (battle, by) => {
      const { scenario, seed } = battle
      fc.pre(scenario.ships.some(({ side }) => side !== US))
      const twins = [scenario, twinOf(scenario, by)].map((each) => createEncounter(each, { seed }))
      const shown = (encounter) => {
        const seat = encounter.as(US)
        const refusals = encounter.state.roster.map((target) =>
          seat.dispatch({ type: 'shoot', ship: target, weapon: 'none', target }),
        )
        const rolls = listRolls(seat.log)
          .slice(-3)
          .map(({ roll }) => explain(seat.log, roll))
        return JSON.stringify([
          seat.state,
          seat.log,
          seat.legalCommands(),
          seat.waitingOn(),
          everybodyIn(seat.state).map((who) => seat.actions(who)),
          refusals,
          rolls,
          narrate(seat.log).slice(-5),
        ])
      }

      expect(shown(twins[1])).toBe(shown(twins[0]))
      for (const { command } of playBattle(battle).log.entries) {
        const results = twins.map((twin) => twin.dispatch(command))
        if (!results[1].ok || twins.some(({ state }) => state.scans.some(({ side }) => side === US))) return
        const [ours, theirs] = results.map(({ events }, index) => publicOutcomes(events, twins[index].state))
        if (ours !== theirs) return
        expect(shown(twins[1])).toBe(shown(twins[0]))
        compared++
      }
    }),
  )
  expect(compared).toBeGreaterThan(200)
})
