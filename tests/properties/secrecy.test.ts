import { createEncounter } from '@aerobrake/core'
import { foldLog, parseLog, serializeLog } from '@aerobrake/events'
import { explain, listRolls, narrate } from '@aerobrake/replay'
import { battles, playBattle } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const US = 'side-0'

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

/** The same enemy with other statistics, and somewhere else if it starts out hidden on the ground. */
function disguise(ship, by) {
  const shift = (record) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, value + by]))
  return {
    ...ship,
    ...shift({
      ac: ship.ac,
      tl: ship.tl,
      hull: ship.hull,
      shields: ship.shields,
      powerCore: ship.powerCore,
      physicalDR: ship.physicalDR,
    }),
    countermeasures: by,
    cargo: `${by} crates`,
    position: ship.layer === 'ground' ? { q: ship.position.q + 20 * by, r: ship.position.r } : ship.position,
    crew: ship.crew.map((member) => ({ ...member, name: `alias ${by}`, skills: shift(member.skills) })),
  }
}

/** What everyone at the table saw happen, worked out from the host's events without the seat's code. */
function publicOutcomes(events, { ships }) {
  const isOurs = (id) => ships[id]?.side === US
  const isHidden = (id) =>
    ships[id].effects.some(({ kind, foundBy }) => kind === 'hidden' && !foundBy.includes(US))
  const happenings = events.flatMap((event) => {
    if (event.type === 'rolled')
      return [isOurs(event.ship) || isOurs(event.target) ? [event.rule, event.success] : 'a roll']
    if (event.type === 'helm-ordered' || event.type === 'combat-ended' || event.type === 'turn-passed')
      return [event]
    if (event.type === 'noted' && !event.ship) return ['a pause']
    if (event.type === 'moved') return isOurs(event.ship) || !isHidden(event.ship) ? [event] : []
    if (isOurs(event.ship))
      return event.type === 'damaged' ? [event.amount, event.cause] : [event.type, event.rule, event.cause]
    return event.set?.status ?? []
  })
  const inSight = Object.values(ships).map(({ id, position, effects }) => [
    isHidden(id) || position,
    effects
      .filter(({ kind, rule }) => kind === 'projectile' || rule === 'tractor-beam')
      .map((effect) => effect.position ?? effect.target),
  ])
  return JSON.stringify([happenings, inSight])
}

test('changing only what a side may not know changes nothing that its seat shows', () => {
  let compared = 0
  fc.assert(
    fc.property(battles({ maxCommands: 50 }), fc.integer({ min: 1, max: 3 }), (battle, by) => {
      const { scenario, seed } = battle
      fc.pre(scenario.ships.some(({ side }) => side !== US))
      const other = {
        ...scenario,
        ships: scenario.ships.map((ship) => (ship.side === US ? ship : disguise(ship, by))),
      }
      const twins = [scenario, other].map((each) => createEncounter(each, { seed }))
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
