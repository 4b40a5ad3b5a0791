import { autopilot } from '@aerobrake/autopilot'
import { createEncounter, crewRef } from '@aerobrake/core'
import { audit } from '@aerobrake/replay'
import { hostTable } from '@aerobrake/table'
import { battles, pickCommand, playBattle } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const everybody = ({ ships }) =>
  Object.values(ships).flatMap(({ id, side, crew }) =>
    crew.map((each) => ({ side, ship: id, crew: each.id })),
  )
const seatOf = (encounter, member) => encounter.as(member.side, { crew: [crewRef(member)] })

/** Plays each pick from the seat of somebody who is awaited, as players' pages would. */
function playFromSeats({ scenario, seed, picks }, afterEach = () => {}) {
  const encounter = createEncounter(scenario, { seed })
  for (const pick of picks) {
    const awaited = encounter.waitingOn()
    const due = awaited[pick % awaited.length]
    const member = due && { ...due, side: encounter.state.ships[due.ship].side }
    const seat = member && seatOf(encounter, member)
    const result = seat
      ? seat.dispatch({ ...pickCommand(seat, pick), entropy: `${pick}` })
      : encounter.dispatch({ type: 'advance' })
    if (encounter.state.phase === 'ended') break
    expect(result.error).toBeUndefined()
    if (member) afterEach(member, result.entry)
  }
  return encounter
}

test("a member's seat takes all that it offers, and spends nobody else's action", () => {
  fc.assert(
    fc.property(battles(), (battle) => {
      playFromSeats(battle, ({ ship, crew }, { events }) => {
        const [deed] = events.filter(({ type }) => type === 'acted')
        const isMove = events.some(({ type }) => type === 'moved')
        if (deed && !(isMove && deed.ship !== ship)) expect(deed).toMatchObject({ ship, crew })
      })
    }),
  )
})

test("every log of a game played from members' seats passes its audit", () => {
  fc.assert(
    fc.property(battles(), (battle) => {
      const encounter = playFromSeats(battle)
      for (const { log } of [encounter, ...encounter.state.sides.map((side) => encounter.as(side))])
        expect(audit(log).findings).toEqual([])
    }),
  )
})

test("a member's actions that have no refusal hold just their legal commands", () => {
  const sorted = (ways) => ways.map((way) => JSON.stringify(way)).sort()
  fc.assert(
    fc.property(battles({ maxCommands: 40 }), (battle) => {
      const encounter = playBattle(battle)
      for (const { side, ...who } of everybody(encounter.state)) {
        for (const seat of [encounter, seatOf(encounter, { side, ...who })]) {
          const legal = seat.actions(who).flatMap(({ refusal, ways }) => (refusal ? [] : ways))
          expect(sorted(legal)).toEqual(sorted(seat.legalCommands(who)))
        }
      }
    }),
  )
})

test("the autopilot on a member's seat is never refused", () => {
  fc.assert(
    fc.property(battles({ maxCommands: 40 }), (battle) => {
      const encounter = playBattle(battle)
      for (const member of everybody(encounter.state)) {
        const seat = seatOf(encounter, member)
        const command = autopilot(seat)
        if (command) expect(seat.dispatch(command).error).toBeUndefined()
      }
    }),
  )
})

test('a table never waits on the autopilot, whomever it plays', async () => {
  await fc.assert(
    fc.asyncProperty(
      battles({ maxCommands: 12 }),
      fc.constantFrom('seeded', 'table'),
      fc.infiniteStream(fc.boolean()),
      async ({ scenario, seed, picks }, dice, coins) => {
        const encounter = createEncounter(scenario, { seed, dice })
        const gm = hostTable(encounter, { autoAdvance: false })
        const flown = everybody(encounter.state)
          .map(crewRef)
          .filter(() => coins.next().value)
        for (const crew of flown) await gm.request({ type: 'autopilot', crew, on: true })
        for (const pick of picks) {
          await gm.settled()
          const { asked, awaited } = gm.table
          if (encounter.state.phase === 'ended') break
          if (asked) {
            await gm.request({ type: 'dice', id: asked.id, dice: Array(asked.roll.count).fill(1) })
            continue
          }
          const byHand = awaited.filter((member) => !flown.includes(crewRef(member)))
          expect(byHand.length > 0).toBe(awaited.length > 0)
          const { ship, crew } = byHand[pick % byHand.length] ?? {}
          const answer = await gm.dispatch(ship ? { type: 'pass', ship, crew } : { type: 'advance' })
          expect(answer.error).toBeUndefined()
        }
        await gm.settled()
      },
    ),
  )
})
