import { describe, expect, test } from 'vitest'
import { BOOK } from '../../../book/book.ts'
import { crewOf, modifiersOf, offers, playTo, refusalOf } from '../bridge.fixture.ts'
import {
  ADVANCE,
  aboard,
  act,
  ally,
  contactOf,
  entryOf,
  nextRound,
  ship,
  shoot,
  target,
  told,
} from '../later.fixture.ts'

const crew = 'cap'

describe('quick rescan', () => {
  const rescan = { type: 'quick-rescan', ship, crew, target, choice: 'hull' }
  const scanned = (face = 6, ...others) =>
    nextRound(act(aboard('helm', {}, { shields: 40 }, ...others), 'scan', face, { target }), 'helm')

  test.each([
    [5, 'hull', undefined],
    [6, 'hull', { hull: 100 }],
    [6, 'shields', { shields: { forward: 10, port: 10, starboard: 10, aft: 10 } }],
  ])('a %i for the %s shows %j', (face, choice, glimpsed) => {
    const scene = scanned().when({ ...rescan, choice }, { 'quick-rescan': face })
    expect(scene.rolls('quick-rescan')[0].dc).toBe(5 + 9 + 2)
    expect(contactOf(scene).glimpsed).toEqual(glimpsed)
    expect(contactOf(scene).defenses).toBeUndefined()
    expect(scene.state.scans[0].items).toBe(1)
  })

  test("is told, leaves the member's own action, and bars a visual identification", () => {
    const scene = scanned().when(rescan, { 'quick-rescan': 6 })
    expect(told(scene, 'players')).toMatch(/rescans Raider's hull\..*The sensors show Raider: hull 100\.$/)
    expect(told(scene, 'pirates')).toBe('')
    expect(offers(scene, 'encourage')).not.toEqual([])
    expect(scene.refuses({ type: 'visual-identification', ship, crew: 'gun', target }).code).toBe(
      'already-used',
    )
    expect(refusalOf(nextRound(scene, 'helm'), rescan)).toBe(
      "illegal-choice: The sensors already follow Raider's hull.",
    )
    expect(entryOf(scene, crew, 'quick-rescan').ways.map(({ command }) => command.choice)).toEqual([
      'shields',
    ])
  })

  test("needs the side's own scan of that ship", () => {
    const fresh = aboard('helm')
      .when({ type: 'pass', ship })
      .when({ type: 'scan', ship: target, target: ship }, { scan: 15 })
    expect(refusalOf(nextRound(fresh, 'helm'), rescan)).toBe(
      'cannot-act: Quick rescan needs an earlier scan.',
    )
    const seen = act(aboard('helm'), 'visual-identification', 10, { crew, target })
    expect(entryOf(seen, crew, 'quick-rescan')).toBeUndefined()
    const scene = scanned(6, ally('wasp', 2, 0, { side: 'pirates' }))
    expect(refusalOf(scene, { ...rescan, target: 'wasp' })).toBe('illegal-target: Wasp has not been scanned.')
    expect(refusalOf(scene, { ...rescan, target: ship })).toContain('is not an enemy')
    expect(entryOf(scene, crew, 'quick-rescan').ways).toHaveLength(2)
  })

  test('has nothing to add once the defences are scanned', () => {
    expect(entryOf(scanned(11), crew, 'quick-rescan').refusal.message).toMatch(/^No scanned enemy/)
  })
})

describe('visual identification', () => {
  const look = (scene, face = 9, script) =>
    act(scene, 'visual-identification', face, { crew, target }, script)
  const again = (scene, script) => look(nextRound(scene, 'helm'), 9, script)
  const weapons = (scene) => contactOf(scene).weapons.map(({ id }) => id)
  const scanned = (face) => act(aboard('helm'), 'scan', face, { target })

  test('is against DC 19, and needs no sensors', () => {
    const scene = look(
      aboard('helm', { conditions: { sensors: 'wrecked' } }, { position: { q: 0, r: -200 } }),
      8,
    )
    expect(scene.rolls('visual-identification')).toMatchObject([{ total: 18, dc: 19, success: false }])
    expect(scene.state.scans).toEqual([])
    expect(
      entryOf(aboard('helm', {}, { side: 'players' }), crew, 'visual-identification').refusal.message,
    ).toBe('No enemy is in sight.')
  })

  test.each(['computers', 'engineering', 'perception'])('rolls %s if that is best', (skill) => {
    const skills = { computers: 3, engineering: 3, perception: 3, [skill]: 4 }
    expect(
      modifiersOf(look(aboard('helm', { crew: crewOf({ cap: { skills } }) })), 'visual-identification'),
    ).toEqual({ [skill]: 4 })
  })

  test('learns one thing at a time, however good the roll', () => {
    const scene = look(aboard('helm', {}, { shields: 40, powerCore: 150 }), 20)
    expect(contactOf(scene).glimpsed).toEqual({ size: 'medium', speed: 8, maneuverability: 'good' })
    expect(contactOf(scene).basics).toBeUndefined()
    expect(told(scene, 'players')).toMatch(
      /studies Raider by eye\..*1 fact about Raider is now known\..*medium, speed 8, good maneuverability\.$/,
    )
    expect(told(again(scene), 'players')).toContain('Raider: built for 100 hull, 40 shields and 150 PCU.')
    expect(weapons(again(scene, { 'weapon-spotted': 51 }))).toEqual(['cannon'])
    expect(told(scene, 'players')).toMatch(/A weapon catches the eye.*armed with cannon/)
    expect(weapons(again(scene, { 'weapon-spotted': 100 }))).toEqual(['laser', 'cannon'])
    expect(again(scene).events.map(({ type }) => type)).toEqual(['commanded', 'acted', 'rolled'])
  })

  test('starts after what scans have shown', () => {
    expect(Object.keys(contactOf(again(scanned(6))).glimpsed)).toEqual(['maxHull', 'maxShields', 'powerCore'])
    expect(weapons(again(scanned(11), { 'weapon-spotted': 50 }))).toEqual(['laser'])
    expect(weapons(again(scanned(16), { 'weapon-spotted': 1 }))).toEqual(['laser', 'cannon'])
  })

  test('a scan passes over a weapon that was seen, but not over part of a fact', () => {
    const items = (scene) => act(nextRound(scene, 'helm'), 'scan', 6, { target }).state.scans
    const known = { side: 'players', ship: target }
    expect(items(look(aboard('helm')))).toEqual([{ ...known, items: 1 }])
    expect(items(again(scanned(11), { 'weapon-spotted': 1 }))).toEqual([{ ...known, items: 4 }])
    expect(items(again(scanned(11), { 'weapon-spotted': 100 }))).toEqual([
      { ...known, items: 3, glimpsed: ['weapon:cannon'] },
    ])
  })
})

describe('harrying shot', () => {
  const harry = { type: 'harrying-shot', ship, crew, weapon: 'laser', target }
  const ranks = (piloting) => ({ crew: crewOf({ pilot: { ranks: { piloting } } }) })
  const squadron = (kestrel, raider) =>
    aboard(
      'gunnery',
      kestrel,
      { ...ranks(6), ...raider },
      ally('tern', 1, 0),
      ally('wren', 2, 0),
      ally('wasp', 3, 0, { side: 'pirates' }),
    )
  const keeps = (scene, from, at = target) =>
    shoot(
      scene,
      {},
      {
        ship: from,
        target: at,
        crew: at === target ? 'gun' : 'mate',
        weapon: at === target ? 'laser' : 'cannon',
      },
    ).rolls('gunnery')[0].keep

  test("at DC 10 + the pilot's ranks, helps the next ally to fire on that ship, and only that one", () => {
    const scene = squadron().when(harry, { 'harrying-shot': 6 })
    expect(told(scene)).toMatch(
      /harries Raider\. Gunnery 6 \+ 10 = 16 against DC 16: passed\. Tern rolls twice/,
    )
    expect(told(scene, 'players')).not.toContain('DC')
    expect(told(scene, 'pirates')).toContain('Gunnery 6')
    expect([keeps(scene, 'wren', 'wasp'), keeps(scene, 'wren'), keeps(scene, 'tern')]).toEqual([
      undefined,
      'better',
      undefined,
    ])
  })

  test("a failure helps nobody, but the weapon is fired and the gunner's turn gone", () => {
    const scene = squadron().when(harry, { 'harrying-shot': 5 })
    expect(scene.ship(ship)).toMatchObject({ spent: ['fired:laser'], resolve: 9 })
    expect(offers(scene, 'shoot')).toEqual([])
    expect(keeps(scene, 'tern')).toBeUndefined()
  })

  test('is DC 10 against a ship with no pilot, or one that glides', () => {
    const dc = (scene) => offers(scene, 'harrying-shot')[0].check.dc
    expect(dc(aboard('gunnery', {}, { crew: [] }))).toBe(10)
    const after = (command) =>
      playTo(
        aboard('helm')
          .when({ type: 'pass', ship })
          .when({ ...command, ship: target, crew }),
        'gunnery',
      )
    expect(dc(after({ type: 'glide' }))).toBe(10)
    expect(dc(after({ type: 'visual-identification', target: ship }))).toBe(22)
  })

  test('takes the range penalty, and the help of a lock on', () => {
    const scene = act(aboard('helm', {}, { position: { q: 0, r: -6 } }), 'lock-on', 15, { target })
    expect(modifiersOf(playTo(scene, 'gunnery').when(harry), 'harrying-shot')).toEqual({
      gunnery: 10,
      range: -2,
      'lock-on': 2,
    })
    expect(aboard('gunnery', { facing: 's' }).refuses(harry).code).toBe('illegal-target')
  })

  test.each([
    [12, true, {}, 1],
    [11, true, {}, 0],
    [19, undefined, {}, 0],
    [11, true, { tracking: 10 }, 1],
    [10, true, { tracking: 10 }, 0],
  ])('a %i with resolve %s and %j hits %i times', (face, resolve, weapon, hits) => {
    const scene = squadron({
      weapons: [{ id: 'laser', arc: 'forward', range: 'short', damage: '1d4', ...weapon }],
    })
    scene.when({ ...harry, resolve }, { 'harrying-shot': face })
    expect(scene.ship(ship).resolve).toBe(resolve ? 8 : 9)
    expect(scene.when(ADVANCE).eventsOf('damaged')).toHaveLength(hits)
  })

  test('hitting takes level 6 and a Resolve Point', () => {
    const at = (level, resolve) => aboard('gunnery', { resolve, crew: crewOf({ cap: { level } }) })
    const ways = (scene) => entryOf(scene, crew, 'harrying-shot').ways.map(({ command }) => command.resolve)
    expect(ways(at(6, 1))).toEqual([undefined, true, undefined, true])
    expect([ways(at(5, 1)), ways(at(6, 0))]).toEqual([
      [undefined, undefined],
      [undefined, undefined],
    ])
    expect(refusalOf(at(5, 1), { ...harry, resolve: true })).toContain('needs level 6')
    expect(at(5, 0).when(harry).rolls('harrying-shot')).toHaveLength(1)
  })
})

describe('swift kick', () => {
  const kick = { type: 'swift-kick', ship, crew, system: 'engines' }
  const damaged = () =>
    aboard('engineering', { conditions: { engines: 'malfunctioning', powerCore: 'wrecked' } })

  test.each([
    [10, 'malfunctioning'],
    [11, 'glitching'],
  ])('a %i against DC 21, whatever the core, leaves the engines %s for the round', (face, condition) => {
    const scene = damaged().when(kick, { 'swift-kick': face })
    expect(told(scene)).toContain(
      `gives the engines a swift kick. Engineering ${face} + 10 = ${face + 10} against DC 21`,
    )
    expect(scene.status(ship).systems.engines).toBe(condition)
    expect(offers(scene, 'divert')).toEqual([])
    expect(nextRound(scene).status(ship).systems.engines).toBe('malfunctioning')
    expect(refusalOf(scene, kick)).toBe(
      "already-used: Somebody has already kicked Kestrel's engines in this combat.",
    )
    expect(entryOf(scene, crew, 'swift-kick').ways.map(({ command }) => command.system)).toEqual([
      'powerCore',
    ])
  })

  test('needs damage', () => {
    expect(refusalOf(aboard('engineering'), kick)).toBe('cannot-act: Swift kick needs a damaged system.')
    expect(damaged().refuses({ ...kick, system: 'sensors' }).code).toBe('illegal-choice')
  })

  test('adds to a patch', () => {
    const scene = aboard('engineering', { conditions: { engines: 'malfunctioning' } })
    nextRound(act(scene, 'patch', 19, { system: 'engines', hurry: true })).when(kick, { 'swift-kick': 11 })
    expect(scene.status(ship).systems.engines).toBe('nominal')
  })
})

test.each(['quick-rescan', 'visual-identification', 'harrying-shot', 'swift-kick'])(
  'no table waits for %s',
  (type) => {
    expect(BOOK.actions.get(type)).toMatchObject({ minor: true, unprompted: true })
  },
)
