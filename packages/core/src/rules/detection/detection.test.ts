import { audit } from '@aerobrake/replay'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { parseScenario } from '../../scenario/parse-scenario.ts'
import { card, closing, story } from '../assault/assault.fixture.ts'
import { bridge, crewOf, duel, modifiersOf, offers, playTo } from '../crew/bridge.fixture.ts'

const SCAN = { type: 'scan', ship: 'kestrel', target: 'raider' } as const
const GIANT = { class: 'large-gas-giant', size: 48, moons: [], rings: false, storm: false }
const at = (r: number) => ({ position: { q: 0, r } })
const contact = (scene, side = 'players', id = 'raider') => scene.encounter.as(side).state.contacts[id]
const isSeen = (scene, side?, id?) => contact(scene, side, id).place !== undefined
const shoot = (ship: string, target: string) => ({ type: 'shoot', ship, weapon: 'laser', target }) as const
const scanDc = (scene) => offers(scene, 'scan')[0].check.dc

/** Raider's turn, after Kestrel has stayed where it is. */
const raidersTurn = (raider, kestrel = {}, more = {}) =>
  playTo(given({ ...more, ships: duel(kestrel, raider) }), 'helm').when({ type: 'pass', ship: 'kestrel' })
const flies = (scene, path: string, layer?) => scene.when({ type: 'fly', ship: 'raider', path, layer })
const sweeps = (scene, face: number) => scene.when({ type: 'advance' }, { 'sensor-sweep': face })

describe('who starts hidden', () => {
  const inGiant = (kestrel = {}, raider = {}) =>
    given({ planet: GIANT, ships: duel({ layer: 'second', ...kestrel }, { layer: 'third', ...raider }) })

  test.each([
    ['at the edge of sensor range', {}, at(-50), [true, true]],
    ['past it', {}, at(-51), [false, false]],
    ['with longer sensors on one side', { sensors: { range: 'long' } }, at(-51), [true, false]],
    ['with none', { sensors: false }, {}, [false, true]],
    ['with one disabled', { currentHull: 0 }, {}, [false, true]],
    ['with one outside', { layer: 'space' }, {}, [false, true]],
    ['with one hidden by the scenario', {}, { hidden: true }, [false, true]],
    ['with one cloaked', {}, { cloaking: 'basic' }, [false, true]],
    ['with one shown by the scenario', {}, { hidden: false, ...at(-51) }, [true, false]],
  ])('in a gas giant, %s', (_, kestrel, raider, seen) => {
    const scene = inGiant(kestrel, raider)
    expect([isSeen(scene), isSeen(scene, 'pirates', 'kestrel')]).toEqual(seen)
  })

  test('ships on the ground do not see each other', () => {
    expect(
      isSeen(given({ planet: { class: 'small' }, ships: duel({ layer: 'ground' }, { layer: 'ground' }) })),
    ).toBe(false)
  })

  test.each([
    [5, false],
    [6, true],
  ])('in open space it stays hidden as it flies, and a sweep of %i finds it: %s', (face, found) => {
    const scene = flies(raidersTurn({ hidden: true }), 'F')
    expect(isSeen(scene)).toBe(false)
    expect(isSeen(sweeps(scene, face))).toBe(found)
    expect(scene.rolls('sensor-sweep')).toMatchObject([{ dc: 16 }])
    expect(audit(scene.encounter.as('players').log).findings).toEqual([])
  })

  test.each([{ hidden: true }, { cloaking: 'basic' }, { grayCloaking: 'basic' }])(
    'firing shows a ship with %j',
    (raider) => {
      expect(isSeen(sweeps(flies(raidersTurn(raider), ''), 1).when(shoot('raider', 'kestrel')))).toBe(true)
    },
  )

  test.each([
    [{ hidden: true, position: undefined }, 'a ship that starts hidden needs one'],
    [{ cloaking: 'basik' }, 'basic'],
    [{ cloaking: 'basic', grayCloaking: 'basic' }, 'a ship has one cloak'],
    [{ reconfigurationSystem: true }, 'needs a ship to pose as'],
    [{ posesAs: { speed: 4 } }, 'needs holographicMantle or reconfigurationSystem'],
  ])('%j is refused', (raider, message) => {
    expect(() => parseScenario({ ships: duel({}, raider) })).toThrow(message)
  })
})

describe('a cloak', () => {
  test.each([
    ['cut-rate', -2, -4, false],
    ['cut-rate', 0, -4, true],
    ['budget', 0, -4, false],
    ['budget', 2, -4, true],
    ['basic', 2, -4, false],
    ['basic', 4, -10, true],
    ['basic', 4, -11, false],
    ['advanced', 4, -4, false],
    ['advanced', 6, -4, true],
  ])('%s, against sensors of %i from %i hexes: found is %s', (cloaking, modifier, r, found) => {
    const scene = raidersTurn({ cloaking, ...at(r) }, { sensors: { range: 'medium', modifier } })
    expect(isSeen(sweeps(flies(scene, ''), 20))).toBe(found)
    expect(story(scene, 'players')).not.toContain('cloak')
  })

  test('once found, a cloaked ship can be scanned', () => {
    const scene = sweeps(flies(raidersTurn({ cloaking: 'cut-rate' }), ''), 20)
    scene.when({ type: 'set-ship', ship: 'raider', ...at(-15), reason: 'drift' })
    expect(playTo(scene, 'helm', 2).when(SCAN, { scan: 19 }).rolls('scan')[0].success).toBe(true)
  })

  test.each([
    [{ cloaking: 'basic' }, '', 'Cloak, basic: up'],
    [{ cloaking: 'basic' }, 'F', 'Cloak, basic: down'],
    [{ cloaking: 'basic', hidden: false }, 'F', 'Cloak, basic: down'],
    [{ grayCloaking: 'budget' }, 'F', 'Gray cloak, budget: up'],
  ])('%j flies "%s"', (raider, path, line) => {
    const scene = flies(raidersTurn(raider), path)
    expect([card(scene, 'raider'), isSeen(scene)]).toEqual([[line], line.endsWith('down')])
  })

  test.each([
    [{ cloaking: 'basic' }, 'Cloak, basic: down'],
    [{ grayCloaking: 'basic' }, 'Gray cloak, basic: up'],
  ])('%j dives into a gas giant, and is still hidden', (raider, line) => {
    const scene = flies(raidersTurn(raider, {}, { planet: GIANT }), '', 'highest')
    expect([card(scene, 'raider'), isSeen(scene)]).toEqual([[line], false])
  })

  test('a dropped cloak defeats no sensors', () => {
    const scene = flies(
      raidersTurn({ cloaking: 'advanced' }, {}, { planet: { ...GIANT, size: 18, class: 'small-gas-giant' } }),
      '',
      'highest',
    )
    expect(sweeps(scene, 20).rolls('sensor-sweep')[0].automatic).toBeUndefined()
  })

  test.each([
    ['small', 10],
    ['medium', 8],
    ['large', 8],
    ['huge', 6],
  ])('under a gray one, a %s ship flies %i hexes', (size, hexes) => {
    const raider = { grayCloaking: 'basic', size, speed: 12, facing: 'n' }
    const tooFar = 'F'.repeat(hexes + 1)
    const scene = raidersTurn(raider)
    expect(scene.refuses({ type: 'fly', ship: 'raider', path: tooFar }).message).toContain(
      `its gray cloak allows ${hexes} hexes`,
    )
    expect(flies(scene, 'F'.repeat(hexes)).ship('raider').flown).toBe(hexes)
    expect(flies(raidersTurn({ ...raider, hidden: false }), tooFar).ship('raider').flown).toBe(hexes + 1)
  })

  test('it fails with the ship', () => {
    expect(
      isSeen(
        raidersTurn({ cloaking: 'basic' }).when({
          type: 'set-ship',
          ship: 'raider',
          hull: 0,
          reason: 'fire',
        }),
      ),
    ).toBe(true)
  })
})

describe('a data net', () => {
  const NET = { dataNet: true }
  const relay = (id: string, r: number, more = {}) => testShip({ id, ...at(r), crew: [], ...NET, ...more })

  test.each([
    ['a link of 20', NET, [relay('wren', -20)], -4],
    ['a link of 21', NET, [relay('wren', -21)], -8],
    ['a chain', NET, [relay('tern', -40), relay('wren', -20)], undefined],
    ['none of its own', {}, [relay('wren', -20)], -8],
    ['an ally with none', NET, [relay('wren', -20, { dataNet: false })], -8],
    ["an enemy's", NET, [relay('wren', -20, { side: 'pirates' })], -8],
    ['a disabled member', NET, [relay('wren', -20, { currentHull: 0 })], -8],
  ])('a scan across 45 hexes, with %s', (_, kestrel, others, range) => {
    expect(modifiersOf(bridge('helm', kestrel, at(-45), ...others).when(SCAN), 'scan').range).toBe(range)
  })

  test("it brings a ship past the sensors' reach into range", () => {
    const scene = bridge('helm', NET, at(-60), relay('wren', -20))
    expect([offers(scene, 'scan').length, card(scene, 'kestrel'), card(scene, 'raider')]).toEqual([
      1,
      ['Data net'],
      [],
    ])
  })

  /** Kestrel and Wren each take the actions given, and gunnery begins. */
  function linked(actions: object, wren = {}) {
    const ally = { ...duel()[0], id: 'wren', position: { q: 1, r: 0 }, ...NET, ...wren }
    const scene = bridge('helm', { ...NET, crew: crewOf() }, { hull: 500 }, ally)
    for (let ship = scene.state.turn; ship; ship = scene.state.turn) {
      const command = actions[ship]
      if (command) scene.when({ ...command, ship, target: 'raider' }, { [command.type]: 19 })
      scene.when({ type: 'pass', ship })
    }
    return scene.when({ type: 'advance' })
  }
  const LOCK = { type: 'lock-on' }
  const TARGET = { type: 'target-system', system: 'engines' }
  const isCritical = (scene, ship) =>
    scene
      .when(shoot(ship, 'raider'), { gunnery: 19 })
      .ship(ship)
      .effects.find(({ kind }) => kind === 'hit').critical

  test.each([
    [{ kestrel: LOCK }, {}, 2],
    [{ kestrel: LOCK, wren: LOCK }, {}, 2],
    [{ kestrel: LOCK, wren: TARGET }, {}, 2],
    [{ kestrel: LOCK }, { dataNet: false }, undefined],
  ])('lock on is shared, and does not stack: %#', (actions, wren, bonus) => {
    const scene = linked(actions, wren)
    expect(scene.ship('wren').effects.filter(({ rule }) => rule === 'lock-on')).toHaveLength(bonus ? 1 : 0)
    expect(modifiersOf(scene.when(shoot('wren', 'raider')), 'gunnery')['lock-on']).toBe(bonus)
  })

  test('the first hit uses up a target system for all', () => {
    const scene = linked({ kestrel: TARGET })
    expect([isCritical(scene, 'wren'), isCritical(scene, 'kestrel')]).toEqual([true, undefined])
  })

  test.each([true, false])("two ships' own are used up apart, with dataNet %s", (dataNet) => {
    const scene = linked({ kestrel: TARGET, wren: TARGET }, { dataNet })
    expect([isCritical(scene, 'wren'), isCritical(scene, 'kestrel')]).toEqual([true, true])
  })
})

describe('false facts', () => {
  const posesAs = { size: 'small', speed: 4, maneuverability: 'poor', complement: 2 }
  const TRUE = { size: 'medium', speed: 8, maneuverability: 'good', complement: 5 }
  const MANTLE = { holographicMantle: true, posesAs }
  const scanned = (raider, scan: number) => bridge('helm', {}, raider).when(SCAN, { scan })
  const again = (scene, scan: number) => playTo(scene, 'helm', scene.state.round + 1).when(SCAN, { scan })

  test.each([
    [{}, 21, 'up'],
    [{ conditions: { sensors: 'glitching' } }, 16, 'down'],
  ])('a mantle with %j makes the DC %i', (more, dc, word) => {
    const scene = bridge('helm', {}, { holographicMantle: true, ...more })
    expect([scanDc(scene), card(scene, 'raider')]).toEqual([dc, [`Holographic mantle: ${word}`]])
    expect(offers(scene, 'lock-on')[0].check.dc).toBe(16)
  })

  test.each([
    [5, undefined, false],
    [6, posesAs, false],
    [10, posesAs, false],
    [11, TRUE, false],
    [15, TRUE, false],
    [16, TRUE, true],
  ])('against a mantle and DC 21, a die of %i', (die, basics, hasDefenses) => {
    const { basics: shown, defenses } = contact(scanned(MANTLE, die))
    expect([shown, defenses !== undefined]).toEqual([basics, hasDefenses])
  })

  test.each([MANTLE, { reconfigurationSystem: true, posesAs }])(
    'the seat cannot tell %j from the real thing',
    (disguise) => {
      const seat = (raider) => {
        const { state, log } = scanned(raider, 8).encounter.as('players')
        return JSON.stringify([state, log])
      }
      const still = { turnDistance: 1 }
      expect(seat({ ...disguise, ...still })).toBe(seat({ ...posesAs, ...still }))
    },
  )

  test('they stand until a scan succeeds, which puts them right', () => {
    const scene = scanned(MANTLE, 6)
    expect(story(scene)).toContain("Raider's holographic mantle gives the players false facts.")
    expect(contact(again(scene, 10)).basics).toEqual(posesAs)
    expect(contact(again(scene, 11))).toMatchObject({ basics: TRUE })
    expect(contact(scene).defenses).toBeUndefined()
    expect(story(scene)).toContain("The scan sees through Raider's holographic mantle.")
    expect(story(scene, 'players')).toContain('The sensors show Raider: medium, speed 8')
    expect(contact(again(scene, 11)).defenses).toBeDefined()
  })

  test('a reconfiguration system lasts until everything is known, and so does a higher DC', () => {
    const scene = scanned(
      { reconfigurationSystem: true, posesAs: { speed: 4 }, biocamouflage: true, weapons: [] },
      16,
    )
    expect(contact(scene).basics).toEqual({ ...TRUE, speed: 4 })
    expect(card(scene, 'raider')).toContain('Reconfiguration system')
    expect(contact(again(scene, 16)).basics).toEqual(TRUE)
    expect(again(scene, 16).rolls('scan')[0].dc).toBe(16)
  })
})

describe('biocamouflage', () => {
  const drifter = { biocamouflage: true, facing: 'n' }
  function after(...moves: (string | [string, string])[]) {
    const scene = given({ ships: duel({ sensors: { range: 'long' } }, drifter) })
    for (const [index, move] of moves.entries()) {
      const [path, type] = [move].flat()
      playTo(scene, 'helm', index + 1).when({ type: 'pass', ship: 'kestrel' })
      if (type) scene.when({ type, ship: 'raider' }, { [type]: 19 })
      flies(scene, path)
    }
    return playTo(scene, 'helm', moves.length + 1)
  }

  test.each([
    [[], 21],
    [['FF', 'FF'], 21],
    [['FF', 'FFF'], 16],
    [['', 'F'], 16],
    [['FR'], 16],
    [['FL'], 16],
    [['FR', 'F'], 21],
    [[['F', 'back-off']], 16],
    [[['F', 'flip-and-burn']], 16],
  ])('after %j the DC is %i', (moves, dc) => {
    const scene = after(...moves)
    expect([scanDc(scene), card(scene, 'raider')]).toEqual([
      dc,
      [`Biocamouflage: ${dc === 21 ? 'steady' : 'broken'}`],
    ])
  })

  test('a failed scan makes later ones 4 harder, until it maneuvers', () => {
    const scene = after().when(SCAN, { scan: 10 })
    expect(story(scene)).toContain("Kestrel's sensors take Raider for a rock.")
    expect(story(scene, 'players')).not.toContain('rock')
    expect(scanDc(playTo(scene, 'helm', 2))).toBe(25)
    expect(story(scene.when(SCAN, { scan: 1 }))).not.toContain('rock')
    flies(scene.when({ type: 'pass', ship: 'kestrel' }), 'F')
    expect(story(scene)).toContain("Kestrel's sensors no longer take Raider for a rock.")
  })

  test('one that passes does not, nor one of a ship that is maneuvering', () => {
    expect(story(after().when(SCAN, { scan: 11 }))).not.toContain('rock')
    expect(story(after('FR').when(SCAN, { scan: 1 }))).not.toContain('rock')
    expect(closing().when({ type: 'pass', ship: 'kestrel' }).ship('kestrel').counters).toEqual({})
  })
})

test('a data net shares nothing else, keeps targets apart, and gives a disabled ship nothing', () => {
  const crew = crewOf({ eng: { role: 'science-officer' } })
  const others = [
    testShip({ id: 'wren', ...at(1), dataNet: true, crew: [] }),
    testShip({ id: 'hulk', ...at(2), dataNet: true, crew: [], currentHull: 0, speed: 0 }),
    testShip({ id: 'rogue', side: 'pirates', ...at(-2), crew: [] }),
  ]
  const scene = bridge('helm', { dataNet: true, crew }, {}, ...others)
  const aim = (crew, target) =>
    scene.when(
      { type: 'target-system', ship: 'kestrel', crew, target, system: 'engines' },
      { 'target-system': 19 },
    )
  aim('sci', 'raider').when({ type: 'evade', ship: 'kestrel' }, { evade: 19 })
  expect(playTo(scene, 'gunnery').ship('wren').effects).toMatchObject([{ target: 'raider' }])
  playTo(scene, 'helm', 2)
  expect(playTo(aim('eng', 'rogue'), 'gunnery').ship('wren').effects).toMatchObject([
    { target: 'raider' },
    { target: 'rogue' },
  ])
  expect(scene.ship('hulk').effects).toEqual([])
})

test('a mantle fools each side apart, and no other mark passes for its own', () => {
  const ships = [
    ...duel({}, { holographicMantle: true, biocamouflage: true, posesAs: { speed: 4 } }),
    { ...duel()[0], id: 'wren', side: 'navy', ...at(1) },
  ]
  const scene = playTo(given({ ships }), 'helm')
  for (let ship = scene.state.turn; ship; ship = scene.state.turn) {
    if (ship !== 'raider') scene.when({ ...SCAN, ship }, { scan: ship === 'kestrel' ? 11 : 16 })
    scene.when({ type: 'pass', ship })
  }
  expect([contact(scene).basics.speed, contact(scene, 'navy').basics.speed]).toEqual([4, 8])
})

test('a change of layer is a maneuver, which ends no other effect', () => {
  const scene = raidersTurn({ biocamouflage: true }, {}, { atmosphere: {} })
  flies(scene.when({ type: 'evade', ship: 'raider' }, { evade: 19 }), '', 'second')
  expect(card(scene, 'raider')).toEqual(['Biocamouflage: broken'])
  expect(scene.ship('raider').effects).toMatchObject([{ rule: 'evade' }])
  const rules = scene.eventsOf('counted').filter(({ counter }) => counter.startsWith('biocamouflage:'))
  expect(rules.map(({ rule }) => rule)).toEqual(['biocamouflage', 'biocamouflage'])
})
