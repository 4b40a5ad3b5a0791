import { createEncounter, crewRef } from '@aerobrake/core'
import { audit } from '@aerobrake/replay'
import { everybodyIn, newNotes, Table } from '@aerobrake/table'
import { scenarios, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const LAST_ROUND = 6
const MOST_STEPS = 3000

/** One thing that a GM might do at any moment. It may be refused. */
function meddle(table, draw) {
  const { state } = table.encounter
  const { ship, crew } = draw(everybodyIn(state)) ?? {}
  const send = (command) => () => table.send(undefined, { ...command, reason: 'A ruling' })
  const ask = (request) => () => table.request(undefined, request)
  const side = draw([...state.sides, 'latecomers'])
  const position = { q: 9, r: state.entries }
  return draw([
    send({ type: 'remove-ship', ship }),
    send({ type: 'add-ship', ship: testShip({ id: `late-${state.entries}`, side, position }) }),
    send({ type: 'set-ship', ship, hull: draw([0, 1]) }),
    send({ type: 'set-crew', ship, crew, down: draw([true, false]) }),
    send({ type: 'rewind', to: (table.view(undefined).undo ?? 1) - 1 }),
    ask({ type: 'autopilot', crew: `${ship}/${crew}`, on: draw([true, true, false]) }),
    ask({ type: 'autopilot', crew: `${ship}`, on: draw([true, false]) }),
    ask({ type: 'withdraw' }),
  ])()
}

/** Somebody whom the table waits on does one thing that their own station offers. */
function playOn(table, draw) {
  const { state } = table.encounter
  const { asked, awaited, hosting } = table.view(undefined)
  const seatOf = (member) => ({ side: state.ships[member.ship].side, crew: [crewRef(member)] })
  const isPerson = (member) => !hosting.autopilot.includes(crewRef(member))
  if (asked) {
    const { ship, count, sides } = asked.roll
    const people = everybodyIn(state).filter(isPerson).map(seatOf)
    const roller = people.find((holder) => table.view(holder).asked?.mine)
    // The GM rolls for a ship with nobody aboard.
    expect(roller === undefined).toBe(state.ships[ship].crew.length === 0)
    const dice = Array.from({ length: count }, () => Math.min(sides, draw([1, 3, 9, 14, 20])))
    return table.request(roller, { type: 'dice', id: asked.id, dice })
  }
  const who = draw(awaited.filter(isPerson))
  expect(who, 'a person is awaited').toBeDefined()
  const action = draw(table.actions(seatOf(who), who).filter(({ refusal }) => !refusal))
  const { command, moves } = draw(action.ways)
  return table.send(seatOf(who), moves ? { ...command, path: draw(moves).path } : command)
}

test('whatever the GM does, a table waits only on a person who can go on', async () => {
  await fc.assert(
    fc.asyncProperty(
      scenarios(),
      fc.constantFrom('seeded', 'table'),
      fc.subarray(['side-0', 'side-1']),
      fc.infiniteStream(fc.noBias(fc.nat())),
      async (scenario, dice, flown, picks) => {
        const encounter = createEncounter(scenario, { seed: 'table', dice })
        const table = new Table(encounter, newNotes(flown))
        const draw = (options) => options[picks.next().value % options.length]
        const isOn = () => encounter.state.round <= LAST_ROUND
        for (let turn = 0; turn < 50; turn++) {
          for (let steps = 0; isOn() && (await table.step()); steps++) expect(steps).toBeLessThan(MOST_STEPS)
          if (!isOn()) break
          const isGmsTurn = draw([true, false, false, false, false]) || encounter.state.phase === 'ended'
          if (isGmsTurn) await meddle(table, draw)
          else expect((await playOn(table, draw)).error).toBeUndefined()
        }
        expect(audit(encounter.log).findings).toEqual([])
      },
    ),
  )
})
