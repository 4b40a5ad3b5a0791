import { createEncounter } from '@aerobrake/core'
import { audit, narrate } from '@aerobrake/replay'
import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'

const crew = [
  { id: 'ansa', role: 'captain' },
  { id: 'vey', role: 'pilot' },
  { id: 'tull', role: 'engineer' },
  { id: 'bram', role: 'gunner' },
]
const weapons = [{ id: 'laser', arc: 'turret', range: 'long', damage: '1d4' }]
const ships = [
  testShip({ crew, weapons }),
  testShip({ id: 'tern', position: { q: 5, r: 0 }, crew }),
  testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -5 }, crew }),
]
const ship = 'kestrel'

function table(until = () => true) {
  const encounter = createEncounter({ ships }, { seed: 'seats' })
  while (!until(encounter.state)) {
    const { turn } = encounter.state
    encounter.dispatch(turn ? { type: 'pass', ship: turn } : { type: 'advance' })
  }
  return { encounter, as: (...crew) => encounter.as('players', { crew }) }
}
const ourTurn = ({ turn }) => turn === ship
const gunnery = ({ phase }) => phase === 'gunnery'
const snapShot = { type: 'snap-shot', ship, weapon: 'laser', target: 'raider' }

describe('a seat for some of the crew', () => {
  test.each([
    ['act for another', { type: 'divert', ship, crew: 'tull', to: 'engines' }],
    ["take another's action without naming them", { type: 'divert', ship, to: 'engines' }],
    ['pass for another', { type: 'pass', ship, crew: 'tull' }],
    ['pass for everyone', { type: 'pass', ship }],
    ['pass for another ship', { type: 'pass', ship: 'tern' }],
    ["change another's role", { type: 'change-role', ship, crew: 'tull', role: 'gunner' }],
    ["give the captain's orders", { type: 'set-orders', ship, orders: { demand: [] } }],
    ['claim to be another', { type: 'pass', ship, crew: 'bram', by: ['kestrel/tull'] }],
    ['fly', { type: 'fly', ship, path: 'F' }, ourTurn],
    ["glide in the pilot's place", { type: 'glide', ship, crew: 'bram' }, ourTurn],
    ['glide as anybody', { type: 'glide', ship }, ourTurn],
  ])("a gunner's cannot %s", (_, command, until) => {
    const { encounter, as } = table(until)
    const before = encounter.state
    expect(as('kestrel/bram').dispatch(command).error?.code).toBe('forbidden')
    expect(encounter.state).toBe(before)
  })

  test('commands its own, and all aboard a ship that it names', () => {
    const seat = table().as('kestrel/bram', 'tern')
    expect(seat.dispatch({ type: 'set-orders', ship, orders: { freeAttack: false } }).ok).toBe(true)
    expect(seat.dispatch({ type: 'pass', ship: 'tern' }).ok).toBe(true)
  })

  test('acts as its own member where the command names none', () => {
    const { entry } = table().as('kestrel/tull').dispatch({ type: 'divert', ship, to: 'engines' })
    expect(entry.command).toMatchObject({ crew: 'tull', by: ['kestrel/tull'] })
  })

  test('may take a snap shot only once the gunner has passed', () => {
    const { as } = table(gunnery)
    expect(as('kestrel/vey').dispatch(snapShot).error?.code).toBe('forbidden')
    as('kestrel/bram').dispatch({ type: 'pass', ship, crew: 'bram' })
    expect(as('kestrel/vey').dispatch(snapShot).ok).toBe(true)
  })

  test("sees all that its side does, and waits on nobody else's turn", () => {
    const { encounter, as } = table()
    expect(as('kestrel/tull').state).toBe(encounter.as('players').state)
    expect(as('kestrel/tull').waitingOn()).toEqual([{ ship, crew: 'tull', role: 'engineer' }])
  })

  test('shows its own side who sent a command, and no other', () => {
    const { encounter, as } = table()
    as('kestrel/tull').dispatch({ type: 'pass', ship, crew: 'tull' })
    as('kestrel/vey').dispatch({ type: 'add-entropy', text: 'salt' })
    const senders = (seat) => seat.log.entries.map(({ command }) => command.by)
    expect(senders(as('kestrel/bram'))).toEqual([['kestrel/tull'], ['kestrel/vey']])
    expect(senders(encounter.as('raiders'))).toEqual([undefined, undefined])
  })

  test.each([
    [{ crew: ['kestrel/vay'] }, /no "kestrel\/vay".*kestrel\/vey/],
    [{ crew: ['raider'] }, /no "raider"/],
    [{ crews: ['kestrel'] }, /crews/],
  ])('is refused for %j', (options, message) =>
    expect(() => table().encounter.as('players', options)).toThrow(message),
  )
})

describe('entropy that comes with a command', () => {
  const divert = { type: 'divert', ship, crew: 'tull', to: 'engines' }
  const rollIn = ({ events }) => events.find(({ type }) => type === 'rolled')
  const played = () => {
    const { encounter, as } = table()
    as('kestrel/tull').dispatch({ ...divert, entropy: 'salt' })
    encounter.dispatch({ type: 'end' })
    return encounter
  }

  test('is the same as entropy added just before it', () => {
    const apart = table().encounter
    apart.dispatch({ type: 'add-entropy', text: 'salt' })
    expect(rollIn(played().log.entries[0])).toEqual(rollIn(apart.dispatch(divert)))
    expect(played().state.dice.entropy).toBe(apart.state.dice.entropy)
  })

  test("counts as the side's in every audit, and is left out of the story", () => {
    const encounter = played()
    for (const { log } of [encounter, encounter.as('players'), encounter.as('raiders')]) {
      expect(audit(log)).toMatchObject({
        ok: true,
        entropy: [{ side: 'players', text: 'salt' }],
        steerable: [],
      })
      expect(JSON.stringify(narrate(log))).not.toMatch(/entropy/i)
    }
  })

  test('is not taken from a command that is refused', () => {
    const { encounter, as } = table()
    const before = encounter.state.dice.entropy
    expect(as('kestrel/vey').dispatch({ type: 'fly', ship, path: 'F', entropy: 'salt' }).ok).toBe(false)
    encounter.dispatch({ type: 'advance' })
    expect(encounter.state.dice.entropy).toBe(before)
  })

  test("cannot come with the host's own commands", () =>
    expect(table().encounter.dispatch({ type: 'advance', entropy: 'salt' }).error.code).toBe('bad-command'))

  test.each([
    ['left out', (entry) => entry.events.splice(1, 1)],
    ['changed', (entry) => Object.assign(entry.command, { entropy: 'pepper' })],
  ])("fails a side's audit if it is %s", (_, tamper) => {
    const log = structuredClone(played().as('raiders').log)
    tamper(log.entries[0])
    expect(audit(log).findings[0]).toMatchObject({ kind: 'bad-entropy', entry: 1 })
  })
})
