import { createEncounter, decide } from '@aerobrake/core'
import { gameOf } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, modifiersOf, playTo } from '../../rules/crew/bridge.fixture.ts'

const reason = 'the story needs it'
const advance = { type: 'advance' }
const stay = (ship) => ({ type: 'fly', ship, path: '' })
const raider = testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -3 } })
const duel = (scenario = {}) =>
  given({ atmosphere: {}, ships: [testShip({ shields: 40 }), raider], ...scenario })
const helm = (scene = duel()) => scene.when(advance, { 'kestrel/helm-order': 1, 'raider/helm-order': 20 })
const set = (changes, ship = 'kestrel') => ({ type: 'set-ship', ship, reason, ...changes })

test.each([undefined, '', '  '])('the reason %j is refused', (why) => {
  expect(duel().refuses(set({ hull: 1, reason: why }))).toMatchObject({
    code: 'bad-command',
    message: expect.stringContaining('reason'),
  })
})

describe('set-ship', () => {
  test('sets what is given, keeps the rest, and rolls no critical', () => {
    const scene = duel().when(
      set({
        hull: 5,
        shields: { aft: 0 },
        conditions: { engines: 'wrecked' },
        position: { q: 2, r: 2 },
        facing: 's',
        layer: 'third',
      }),
    )
    expect(scene.ship('kestrel')).toMatchObject({
      hull: 5,
      shields: { forward: 10, aft: 0 },
      conditions: { engines: 'wrecked' },
      position: { q: 2, r: 2 },
      facing: 's',
      layer: 'third',
      trail: [],
    })
    expect(scene.eventsOf('rolled')).toEqual([])
  })

  test.each([
    [100, 'active'],
    [1, 'active'],
    [0, 'disabled'],
    [-100, 'disabled'],
    [-101, 'destroyed'],
  ])('hull %i leaves even a wreck %s', (hull, status) => {
    expect(
      duel()
        .when(set({ hull: -200 }))
        .when(set({ hull }))
        .ship('kestrel').status,
    ).toBe(status)
  })

  test.each([
    [{}, 'bad-command'],
    [{ hull: 101 }, 'illegal-choice'],
    [{ position: { q: 0, r: -3 } }, 'illegal-choice'],
    [{ layer: 'ground' }, 'illegal-layer'],
    [{ ship: 'ghost', hull: 1 }, 'unknown-ship'],
  ])('%j is refused as %s', (changes, code) => {
    expect(duel().refuses(set(changes)).code).toBe(code)
  })

  test('a wreck cannot be raised under another ship', () => {
    const scene = duel()
      .when(set({ hull: -200 }))
      .when(set({ position: { q: 0, r: 0 } }, 'raider'))
    expect(scene.refuses(set({ hull: 1 })).message).toBe('Raider is in that hex.')
  })

  test('a condition that is set is the one in force, whatever ice lay over it', () => {
    const scene = given({
      atmosphere: { hazards: [{ kind: 'ice-storm', severity: 'severe' }] },
      ships: [testShip()],
    })
    scene.when(advance).when(stay('kestrel')).when(advance, { 'ice-pilot': 1 })
    expect(scene.when(set({ conditions: { engines: 'glitching' } })).status('kestrel').systems).toMatchObject(
      { engines: 'glitching', sensors: 'wrecked' },
    )
  })

  test('disabling the ship whose turn it is makes it coast, and the turn moves on', () => {
    const scene = helm().when(set({ hull: 0 }))
    expect(scene.ship('kestrel').position).toEqual({ q: 0, r: -4 })
    expect(scene.state.turn).toBe('raider')
  })

  test('a ship set on the ground is hidden, and one set aloft is seen', () => {
    const scene = duel({ planet: { class: 'small' } }).when(
      set({ layer: 'ground', position: { q: 5, r: 5 } }),
    )
    const seat = scene.encounter.as('raiders')
    expect(JSON.stringify(seat.log)).not.toContain('"q":5')
    scene.when(set({ layer: 'lowest' }))
    expect(seat.state.contacts.kestrel.place.position).toEqual({ q: 5, r: 5 })
  })

  test('a ship with no position yet must be given one with its layer', () => {
    const scene = given({ atmosphere: {}, ships: [testShip({ position: undefined })] })
    expect(scene.refuses(set({ layer: 'third' })).message).toContain('give a position too')
    expect(
      scene
        .when(set({ position: { q: 3, r: 3 } }))
        .when(advance)
        .ship('kestrel').position,
    ).toEqual({ q: 3, r: 3 })
  })
})

describe('set-crew', () => {
  const setPilot = (changes) => ({ type: 'set-crew', ship: 'kestrel', crew: 'pilot', reason, ...changes })

  test.each([
    [{ hitPoints: 0 }, { hitPoints: 0, down: true }],
    [{ hitPoints: 3 }, { hitPoints: 3, down: false }],
    [
      { resolve: 2, protected: true },
      { resolve: 2, protected: true },
    ],
  ])('%j', (changes, member) => {
    expect(duel().when(setPilot(changes)).ship('kestrel').crew[0]).toMatchObject(member)
  })

  test('a pilot who goes down on their turn leaves the ship where it is', () => {
    const scene = helm().when(setPilot({ down: true }))
    expect([scene.ship('kestrel').flown, scene.state.turn]).toEqual([0, 'raider'])
  })

  test('a revived pilot does not share the helm', () => {
    const crew = [
      { id: 'pilot', role: 'pilot', down: true },
      { id: 'relief', role: 'pilot' },
    ]
    expect(
      given({ ships: [testShip({ crew })] })
        .when(setPilot({ down: false }))
        .ship('kestrel').crew[0].role,
    ).toBe('none')
  })

  test.each([
    [{}, 'bad-command'],
    [{ crew: 'ghost', down: true }, 'unknown-crew'],
  ])('%j is refused as %s', (changes, code) => {
    expect(duel().refuses(setPilot(changes)).code).toBe(code)
  })
})

describe('grant', () => {
  const grant = (terms) => ({ type: 'grant', ship: 'kestrel', check: 'evade', reason, ...terms })
  const evade = { type: 'evade', ship: 'kestrel' }

  test('a modifier waits for the check that it names, and is used once', () => {
    const scene = helm(duel().when(grant({ modifier: 3 })))
    expect(scene.rolls('helm-order')[0].modifiers).toEqual([])
    expect(scene.when(evade, { evade: 13 }).rolls('evade')).toMatchObject([
      { modifiers: [{ source: 'grant', value: 3 }], total: 16, success: true },
    ])
    expect(scene.ship('kestrel').effects.map(({ rule }) => rule)).not.toContain('grant')
  })

  test('a reroll replaces a failure, even with worse', () => {
    const scene = helm()
      .when(grant({ reroll: true }))
      .when(evade, { evade: [15, 2] })
    expect(scene.rolls('evade').map(({ total, discarded }) => [total, discarded])).toEqual([
      [15, true],
      [2, undefined],
    ])
    expect(scene.ship('kestrel').effects.map(({ rule }) => rule)).not.toContain('grant')
  })

  test('a reroll is kept through a success', () => {
    const scene = helm()
      .when(grant({ reroll: true }))
      .when(evade, { evade: 16 })
    expect(scene.rolls('evade')).toHaveLength(1)
    expect(scene.ship('kestrel').effects.map(({ rule }) => rule)).toContain('grant')
  })

  test.each([
    [{}, 'bad-command'],
    [{ crew: 'ghost', modifier: 1 }, 'unknown-crew'],
  ])('%j is refused as %s', (terms, code) => {
    expect(duel().refuses(grant(terms)).code).toBe(code)
  })
})

describe('ships and weather come and go', () => {
  const add = (ship) => ({
    type: 'add-ship',
    ship: testShip({ id: 'tern', position: { q: 4, r: 0 }, ...ship }),
    reason,
  })

  test('a ship added at the helm joins its side, and first moves next round', () => {
    const scene = helm()
      .when(add({ side: 'Raiders' }))
      .when(stay('kestrel'))
      .when(stay('raider'))
    expect(scene.ship('tern')).toMatchObject({ side: 'raiders', layer: 'highest', hull: 100 })
    expect(scene.when(advance).when(advance).when(advance).state.helmOrder).toContain('tern')
  })

  test.each([
    [{ id: 'raider' }, 'illegal-choice'],
    [{ position: { q: 0, r: 0 } }, 'illegal-choice'],
    [{ position: undefined }, 'bad-command'],
    [{ layer: 'ground' }, 'illegal-layer'],
  ])('adding %j is refused as %s', (ship, code) => {
    expect(duel().refuses(add(ship)).code).toBe(code)
  })

  test('removing the ship whose turn it is passes the turn on', () => {
    const { state } = helm().when({ type: 'remove-ship', ship: 'kestrel', reason })
    expect(state).toMatchObject({ roster: ['raider'], helmOrder: ['raider'], turn: 'raider' })
  })

  test('removing the last enemy wins at the end of the round, and its side keeps its seat', () => {
    const scene = duel()
      .when({ type: 'remove-ship', ship: 'raider', reason })
      .when({ type: 'wait', rounds: 5 })
    expect(scene.state).toMatchObject({ round: 1, outcome: { result: 'victory', side: 'players' } })
    expect(scene.encounter.as('raiders').state.ships).toEqual({})
  })

  test('a hazard acts from when it is added until it is removed', () => {
    const murk = { type: 'add-hazard', hazard: { kind: 'obfuscation', severity: 'severe' }, reason }
    const scene = helm(duel().when(murk).when(murk))
    expect(scene.state.atmosphere.hazards.map(({ id }) => id)).toEqual(['obfuscation', 'obfuscation-2'])
    expect(scene.rolls('helm-order')[0].total).toBe(1 - 4)
    for (const hazard of ['obfuscation', 'obfuscation-2'])
      scene.when({ type: 'remove-hazard', hazard, reason })
    expect(scene.when({ type: 'evade', ship: 'kestrel' }).rolls('evade')[0].modifiers).toEqual([])
  })

  test.each([
    [{ type: 'add-hazard', hazard: { kind: 'toxik' } }, 'did you mean "toxic"'],
    [{ type: 'add-hazard', hazard: { id: 'smog', kind: 'toxic' } }, 'already a hazard "smog"'],
    [{ type: 'remove-hazard', hazard: 'smug' }, 'did you mean "smog"'],
  ])('%j is refused', (command, message) => {
    expect(
      duel({ atmosphere: { hazards: [{ id: 'smog', kind: 'toxic' }] } }).refuses({ ...command, reason })
        .message,
    ).toContain(message)
  })

  test("a house rule's kind may be typed in any letter case, as in a scenario", () => {
    const houseRules = [
      { name: 'hail', version: '1', hazards: [{ kind: 'hail', step: 'helm-end', affect() {} }] },
    ]
    const scene = given({ atmosphere: {}, ships: [testShip()] }, { houseRules })
    scene.when({ type: 'add-hazard', hazard: { kind: 'Hail' }, reason })
    expect(scene.state.atmosphere.hazards).toEqual([{ id: 'hail', kind: 'hail' }])
  })

  test('deep space holds no hazard', () => {
    expect(
      duel({ atmosphere: undefined }).refuses({ type: 'add-hazard', hazard: { kind: 'toxic' }, reason }).code,
    ).toBe('illegal-choice')
  })
})

describe("a ship that takes a removed ship's id", () => {
  const aimed = (type, more) => ({ type, ship: 'kestrel', target: 'raider', ...more })
  const replaced = (scene) =>
    scene
      .when({ type: 'remove-ship', ship: 'raider', reason })
      .when({ type: 'add-ship', ship: raider, reason })

  test('is not locked on to', () => {
    const scene = replaced(bridge('helm').when(aimed('lock-on'), { 'lock-on': 20 }))
    playTo(scene, 'gunnery').when(aimed('shoot', { weapon: 'laser' }))
    expect(modifiersOf(scene, 'gunnery')).toEqual({ gunnery: 10 })
  })

  test('may be taunted', () => {
    const taunt = aimed('taunt', { phase: 'helm' })
    const scene = replaced(bridge('engineering').when(taunt, { taunt: 1 }))
    expect(playTo(scene, 'engineering', 2).when(taunt).rolls('taunt')).toHaveLength(1)
  })

  test('is not the target of a flyby, so crossing it provokes', () => {
    const scene = replaced(bridge('helm').when(aimed('flyby', { arc: 'aft' }), { flyby: 20 }))
    const [{ moves }] = scene.encounter.legalCommands({ type: 'fly' })
    expect(moves.find(({ path }) => path === 'FFFF').provokes).toEqual(['raider'])
  })
})

describe('rewind', () => {
  const rewind = (to) => ({ type: 'rewind', to, reason })

  test('undoes even the killing blow, and keeps the history', () => {
    const scene = helm().when(stay('kestrel')).when(stay('raider')).when(advance)
    const before = scene.state
    scene.when(set({ hull: -200 })).when(advance)
    expect(scene.state.outcome).toEqual({ result: 'victory', side: 'raiders' })
    expect(gameOf(scene.when(rewind(4)).state)).toStrictEqual(gameOf(before))
    expect(scene.encounter.log.entries).toHaveLength(7)
    expect(scene.when(advance).state.round).toBe(2)
  })

  test('moves to a new key, so the same command rolls afresh', () => {
    const encounter = createEncounter(
      { planet: { class: 'large-gas-giant' }, ships: [testShip()] },
      { seed: 'again' },
    )
    const rolls = () => encounter.dispatch(advance).events.filter(({ type }) => type === 'rolled')
    const first = rolls()
    encounter.dispatch(rewind(0))
    expect([encounter.state.dice.revealed, encounter.state.planet]).toEqual([2, undefined])
    const second = rolls()
    expect(second[0].roll).toBe(first.length + 1)
    expect(second.map(({ faces }) => faces)).not.toEqual(first.map(({ faces }) => faces))
  })

  test('needs an entry in the past, and a log to find it in', () => {
    const scene = helm()
    expect(scene.refuses(rewind(1)).message).toBe('Entry 1 is not in the past: the log ends at 1.')
    expect(decide(scene.state, rewind(0), { seed: 'given' }).error.message).toContain(
      'resume from the whole log',
    )
  })
})
