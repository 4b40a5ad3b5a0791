import { describe, expect, test } from 'vitest'
import { bridge, crewOf, offers, officer, playTo, refusalOf } from '../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const pass = (crew) => ({ type: 'pass', ship, crew })
const awaited = (scene, id = ship) =>
  scene.encounter.waitingOn().flatMap((each) => (each.ship === id ? each.crew : []))

describe('waitingOn', () => {
  test.each([
    ['engineering', ['cap', 'eng'], ['cap', 'eng']],
    ['helm', ['cap', 'pilot', 'sci'], ['cap']],
    ['gunnery', ['cap', 'gun'], ['cap', 'gun']],
  ])('as the %s phase starts', (phase, first, second) => {
    const scene = bridge(phase, { crew: crewOf({}, officer('cook', 'none')) })
    expect([awaited(scene), awaited(scene, 'raider')]).toEqual([first, second])
    expect(offers(scene, 'pass').map(({ command }) => command.crew)).toEqual(first)
  })

  test('a seat is told of its own crew only', () => {
    expect(bridge('gunnery').encounter.as('pirates').waitingOn()).toEqual([
      { ship: 'raider', crew: 'cap', role: 'captain' },
      { ship: 'raider', crew: 'gun', role: 'gunner' },
    ])
  })

  test('nobody is awaited who is down, aboard a disabled ship, or after the end', () => {
    expect(awaited(bridge('engineering', { crew: crewOf({ eng: { down: true } }) }))).toEqual(['cap'])
    expect(awaited(bridge('engineering', { currentHull: 0 }))).toEqual([])
    expect(bridge('engineering').when({ type: 'end' }).encounter.waitingOn()).toEqual([])
  })

  test('a captain who has acted is not awaited in later phases', () => {
    const scene = bridge('engineering').when({ type: 'encourage', ship, target: 'gun' })
    expect([awaited(scene), awaited(playTo(scene, 'gunnery'))]).toEqual([['eng'], ['gun']])
  })

  test('a pilot is awaited until the ship has moved, and a science officer until the next pilot acts', () => {
    const scene = bridge('helm').when(pass('cap'))
    expect(awaited(scene.when({ type: 'evade', ship }))).toEqual(['pilot', 'sci'])
    expect(awaited(scene.when({ type: 'fly', ship, path: 'F' }))).toEqual(['sci'])
    expect(awaited(scene.when({ type: 'evade', ship: 'raider' }))).toEqual([])
  })

  test('one under orders is awaited for both actions', () => {
    const scene = bridge('helm').when({ type: 'orders', ship, target: 'sci' }, { orders: 11 })
    expect(awaited(scene.when({ type: 'balance', ship }))).toEqual(['pilot', 'sci'])
    expect(awaited(scene.when({ type: 'scan', ship, target: 'raider' }))).toEqual(['pilot'])
  })

  test("a snap shot settles the gunners, and leaves its taker's own action", () => {
    const scene = bridge('gunnery').when({
      type: 'snap-shot',
      ship,
      crew: 'cap',
      weapon: 'laser',
      target: 'raider',
    })
    expect(awaited(scene)).toEqual(['cap'])
  })

  test('with no pilot, the best at Piloting is awaited, or whoever glides', () => {
    const crew = [officer('eng', 'engineer'), officer('gun', 'gunner', { skills: { piloting: 11 } })]
    const scene = bridge('helm', { crew })
    expect(awaited(scene)).toEqual(['gun'])
    expect(awaited(scene.when({ type: 'glide', ship, crew: 'eng' }))).toEqual(['eng'])
  })
})

describe('pass', () => {
  test('is for one phase, and binds nobody', () => {
    const scene = bridge('engineering').when(pass('cap'))
    expect(scene.eventsOf('acted')).toEqual([
      { type: 'acted', rule: 'pass', ship, crew: 'cap', role: 'captain', phase: 'engineering' },
    ])
    expect(awaited(scene)).toEqual(['eng'])
    expect(awaited(scene.when(pass('eng')))).toEqual([])
    expect(scene.when({ type: 'divert', ship, to: 'engines' }).rolls('divert')).toHaveLength(1)
    expect(awaited(playTo(scene, 'helm'))).toContain('cap')
  })

  test("a science officer's leaves the ship its turn", () => {
    expect(bridge('helm').when(pass('sci')).state.turn).toBe(ship)
  })

  test("a pilot's holds the ship still and ends its turn", () => {
    const scene = bridge('helm').when(pass('pilot'))
    expect(scene.eventsOf('acted')).toMatchObject([{ rule: 'fly', crew: 'pilot' }])
    expect(scene.ship(ship)).toMatchObject({ position: { q: 0, r: 0 }, flown: 0 })
    expect([scene.state.turn, awaited(scene)]).toEqual(['raider', ['cap', 'sci']])
  })

  test('a pilot who passes still makes a forced move', () => {
    const scene = bridge('helm').when({ type: 'back-off', ship }, { 'back-off': 5 }).when(pass('pilot'))
    expect(scene.ship(ship).position).toEqual({ q: 0, r: 1 })
  })

  test.each([
    ['a full crew', crewOf()],
    ['a science officer who stands in at the helm', [officer('sci', 'science-officer')]],
  ])('with no crew named, everyone passes: %s', (_, crew) => {
    const scene = bridge('helm', { crew }).when(pass())
    expect([scene.state.turn, awaited(scene)]).toEqual(['raider', []])
  })

  test.each([
    [pass('gun'), 'cannot-act: Nothing is waiting on the gunner.'],
    [pass(), 'cannot-act: Nothing is waiting on Kestrel.'],
    [pass('nobody'), 'unknown-crew: '],
    [{ type: 'pass', ship: 'wren' }, 'unknown-ship: '],
  ])('refuses %j', (command, refusal) => {
    expect(refusalOf(bridge('engineering').when(pass()), command)).toContain(refusal)
  })
})
