import { createEncounter } from '@aerobrake/core'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { seatLog } from '../../encounter/views.ts'

const crew = [
  { id: 'pilot', role: 'pilot' },
  { id: 'gunner', role: 'gunner', skills: { gunnery: 3 } },
  { id: 'boffin', role: 'science-officer', skills: { computers: 21 } },
]
const weapons = [
  { id: 'laser', arc: 'turret', range: 'short', damage: '1d4x10' },
  { id: 'beam', arc: 'turret', range: 'long', damage: '1d6', pcu: 9 },
]
const kestrel = testShip({ crew, weapons })
const raider = testShip({
  id: 'raider',
  side: 'raiders',
  position: { q: 0, r: -3 },
  ac: 17,
  tl: 13,
  hull: 977,
  shields: 8,
  crew,
  weapons,
  cargo: 'ore',
})
const advance = { type: 'advance' }
const stay = (ship) => ({ type: 'fly', ship, path: '' })
const shoot = (ship, target) => ({ type: 'shoot', ship, weapon: 'laser', target })

const atTheHelm = (scenario = {}) =>
  given({ ships: [kestrel, raider], ...scenario }).when(advance, {
    'kestrel/helm-order': 1,
    'raider/helm-order': 20,
  })
const toGunnery = (scene) => scene.when(stay('kestrel')).when(stay('raider')).when(advance)
/** The scan's DC is 5 + 6, so a 1 beats it by 11. */
const scanned = (face) =>
  atTheHelm().when({ type: 'scan', ship: 'kestrel', target: 'raider' }, { scan: face })
const seatOf = (scene, side = 'players') => scene.encounter.as(side)
const lastEntry = (scene, side) => seatOf(scene, side).log.entries.at(-1)

describe('what a side knows', () => {
  test('an unscanned enemy is a name and a place', () => {
    const { state } = seatOf(atTheHelm({ experience: { partyLevel: 4, side: 'raiders' } }))
    expect(Object.keys(state.ships)).toEqual(['kestrel'])
    expect(state.experience).toBeUndefined()
    expect(state.contacts).toEqual({
      raider: {
        id: 'raider',
        name: 'Raider',
        side: 'raiders',
        status: 'active',
        place: { position: { q: 0, r: -3 }, facing: 'n', layer: 'space' },
        projectiles: [],
        holding: [],
        weapons: [],
      },
    })
  })

  test.each([
    [1, ['beam'], undefined, false],
    [5, ['beam', 'laser'], undefined, false],
    [10, ['beam', 'laser'], 'ore', false],
    [15, ['beam', 'laser'], 'ore', true],
  ])(
    'a scan with a %i shows the weapons %j, cargo %s, everything else %s',
    (face, known, cargo, everything) => {
      const scene = scanned(face)
      const contact = seatOf(scene).state.contacts.raider
      expect(contact.basics).toEqual({ size: 'medium', speed: 8, maneuverability: 'good', complement: 3 })
      expect(contact.defenses).toMatchObject({ ac: 17, tl: 13, hull: 977, maxHull: 977 })
      expect(contact.weapons.map(({ id }) => id)).toEqual(known)
      expect(contact.cargo).toBe(cargo)
      expect(contact.details?.stats.tier).toBe(everything ? 4 : undefined)
      expect(seatOf(scene, 'raiders').state.scans).toEqual([])
    },
  )

  test("a shot's DC and chance are quoted once the defences are scanned", () => {
    const odds = (scene) => seatOf(toGunnery(scene)).legalCommands({ type: 'shoot' })[0].check
    expect(odds(atTheHelm())).toEqual({ bonus: 3, modifiers: [{ source: 'gunnery', value: 3 }] })
    expect(odds(scanned(1))).toMatchObject({ bonus: 3, dc: 17, chance: 0.35 })
  })
})

describe("a seat's log", () => {
  test('keeps our shot without its DC, and shows the enemy only the die', () => {
    const scene = toGunnery(atTheHelm()).when(
      { ...shoot('kestrel', 'raider'), meta: 'ours' },
      { gunnery: 14, 'weapon-damage': 2 },
    )
    const rollsIn = (side) => lastEntry(scene, side).events.filter(({ type }) => type.startsWith('rolled'))

    expect(lastEntry(scene).command).toEqual(shoot('kestrel', 'raider'))
    expect(rollsIn('players')).toMatchObject([
      { total: 17, success: true, veiled: true },
      { rule: 'weapon-damage', faces: [2] },
    ])
    expect(rollsIn('players')[0]).not.toHaveProperty('dc')

    expect(lastEntry(scene, 'raiders').command).toEqual({ type: 'unseen' })
    expect(rollsIn('raiders')).toMatchObject([
      { faces: [14], modifiers: [], total: 14, dc: 17, success: true, veiled: true },
      { type: 'rolled-unseen', roll: 4 },
    ])
    expect(JSON.stringify(lastEntry(scene, 'raiders'))).not.toMatch(/laser|shoot|gunner"/)
  })

  test.each([
    ['unscanned', atTheHelm, []],
    ['scanned', () => scanned(1), [{ amount: 20, shields: 2, hull: 18 }]],
  ])('shows the damage that we deal to a ship %s', (_, start, seen) => {
    const scene = toGunnery(start())
      .when(shoot('kestrel', 'raider'), { gunnery: 14, 'weapon-damage': 2 })
      .when(advance)
    const damageIn = (side) => lastEntry(scene, side).events.filter(({ type }) => type === 'damaged')
    expect(damageIn('players')).toMatchObject(seen)
    expect(damageIn('raiders')).toMatchObject([{ amount: 20, by: 'kestrel' }])
    expect(damageIn('raiders')[0]).not.toHaveProperty('working')
  })

  test("tells of the GM's hand, with the reason only where it touches our ships or the table", () => {
    const scene = atTheHelm().when({
      type: 'set-ship',
      ship: 'raider',
      hull: 0,
      reason: 'a mutiny',
      meta: 'gm',
    })
    expect(lastEntry(scene).command).toEqual({ type: 'unseen', intervention: true })
    expect(lastEntry(scene).events).toContainEqual({
      type: 'ship-changed',
      rule: 'unseen',
      ship: 'raider',
      set: { status: 'disabled' },
    })
    expect(lastEntry(scene, 'raiders').command).toEqual({
      type: 'set-ship',
      ship: 'raider',
      hull: 0,
      reason: 'a mutiny',
    })
    scene.when({ type: 'rewind', to: 1, reason: 'no mutiny' })
    expect(lastEntry(scene).command.reason).toBe('no mutiny')
    expect(serialized(scene)).not.toContain('977')
  })

  const serialized = (scene) => JSON.stringify(seatOf(scene).log)

  test("holds neither a hidden ship's place nor the range of a sweep for it", () => {
    const scene = atTheHelmOverLandedRaider().when(stay('kestrel')).when(advance, { 'sensor-sweep': 1 })
    expect(scene.rolls('sensor-sweep')[0].modifiers).toContainEqual({ source: 'range', value: -8 })
    expect(seatOf(scene).state.contacts.raider.place).toBeUndefined()
    expect(serialized(scene)).not.toMatch(/"q":43|"source":"range"/)
  })

  const atTheHelmOverLandedRaider = () =>
    given({
      planet: { class: 'small', size: 10, air: false },
      ships: [
        kestrel,
        { ...raider, layer: 'ground', position: { q: 43, r: 0 }, aerodynamic: false, countermeasures: 9 },
      ],
    }).when(advance)

  test('a side that joins has one, under its one spelling', () => {
    const join = (id, side, q) => ({
      type: 'add-ship',
      ship: testShip({ id, side, position: { q, r: 0 } }),
      reason: 'late',
    })
    const { log } = atTheHelm()
      .when(join('tern', 'Raiders', 5))
      .when(join('gull', 'traders', 6)).encounter
    expect(seatLog(log, 'traders').header.start.seat).toBe('traders')
    expect(() => seatLog(log, 'Raiders')).toThrow('there is no side "Raiders"')
  })

  test("is the same when it is made from the host's log, and cannot be veiled twice", () => {
    const scene = toGunnery(atTheHelm())
    expect(seatLog(scene.encounter.log, 'players')).toEqual(seatOf(scene).log)
    expect(() => seatLog(scene.encounter.log, 'Players')).toThrow('did you mean "players"')
    expect(() => seatLog(seatOf(scene).log, 'raiders')).toThrow('already the log of the side "players"')
  })
})

describe("a seat's commands", () => {
  const helm = () => {
    const encounter = createEncounter({ ships: [kestrel, raider] }, { seed: 'seats' })
    encounter.dispatch(advance)
    return encounter
  }

  test.each([
    advance,
    { type: 'end' },
    { type: 'wait', rounds: 1 },
    stay('raider'),
    { ...stay('kestrel'), dice: [20] },
    { type: 'set-ship', ship: 'kestrel', hull: 1, reason: 'mine' },
    { type: 'grant', ship: 'kestrel', modifier: 9, reason: 'mine' },
    { type: 'rewind', to: 0, reason: 'mine' },
  ])('%j is forbidden', (command) => {
    expect(helm().as('players').dispatch(command).error.code).toBe('forbidden')
  })

  test('it is offered, and awaited on, for its own ships only', () => {
    const encounter = helm()
    const { side, id } = encounter.state.ships[encounter.state.turn]
    const idle = encounter.as(side === 'players' ? 'raiders' : 'players')
    expect(
      new Set(
        encounter
          .as(side)
          .legalCommands()
          .map(({ command }) => command.ship),
      ),
    ).toEqual(new Set([id]))
    expect(
      encounter
        .as(side)
        .waitingOn()
        .map(({ crew }) => crew),
    ).toEqual(['pilot', 'boffin'])
    expect([idle.legalCommands(), idle.waitingOn()]).toEqual([[], []])
  })

  test("its result is its log's entry", () => {
    const encounter = helm()
    const { side, id } = encounter.state.ships[encounter.state.turn]
    const { events } = encounter.as(side).dispatch(stay(id))
    expect(events).toEqual(encounter.as(side).log.entries[1].events)
  })

  test("entropy goes in under the seat's own name", () => {
    const encounter = helm()
    encounter.as('players').dispatch({ type: 'add-entropy', text: 'salt', side: 'raiders' })
    expect(encounter.log.entries[1].events[1]).toMatchObject({ type: 'entropy-added', side: 'players' })
  })

  test("with table dice, it learns of its own roll, but cannot try an enemy's free attack", () => {
    const seat = seatOf(atTheHelm())
    expect(seat.dispatch({ type: 'evade', ship: 'kestrel' }).error.roll).toMatchObject({
      rule: 'evade',
      count: 1,
      sides: 20,
    })
    expect(seat.dispatch({ type: 'fly', ship: 'kestrel', path: 'FFFF' }).error.code).toBe('forbidden')
    expect(seat.dispatch({ type: 'fly', ship: 'kestrel', path: 'FF' }).ok).toBe(true)
  })

  test.each([-2, -9])('with table dice, a move cannot feel for a ship hidden at 0,%i', (r) => {
    const hider = { ...raider, layer: 'ground', aerodynamic: false, position: { q: 0, r } }
    const scene = given({ planet: { class: 'small' }, ships: [kestrel, hider] }).when(advance)
    expect(seatOf(scene).dispatch({ type: 'fly', ship: 'kestrel', path: 'FF' }).error.code).toBe('forbidden')
  })

  test("point defence does not show the speed of an enemy's projectile", () => {
    const ships = [
      { ...kestrel, weapons: [{ id: 'laser-net', arc: 'turret' }] },
      { ...raider, weapons: [{ id: 'laser', model: 'light-torpedo-launcher', arc: 'turret' }] },
    ]
    const scene = toGunnery(atTheHelm({ ships })).when(shoot('raider', 'kestrel'), { gunnery: 19 })
    const seen = lastEntry(scene).events.find(
      ({ type, rule }) => type === 'rolled' && rule === 'point-defense',
    )
    expect([scene.rolls('point-defense')[0].dc, seen.dc]).toEqual([26, undefined])
  })

  test('an unknown side is an error that names the nearest', () => {
    expect(() => helm().as('playrs')).toThrow('there is no side "playrs"; did you mean "players"?')
  })
})
