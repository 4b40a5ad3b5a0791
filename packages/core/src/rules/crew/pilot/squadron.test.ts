import { describe, expect, test } from 'vitest'
import { modifiersOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'
import {
  ADVANCE,
  aboard,
  act,
  ally,
  entryOf,
  explained,
  nextRound,
  ship,
  shoot,
  target,
  told,
} from '../later.fixture.ts'

const fly = (scene, path) => scene.when({ type: 'fly', ship, path })

test.each(['escort', 'flank', 'run-interference'])('a lone ship under no fire is not offered %s', (type) => {
  expect(entryOf(aboard('helm'), 'pilot', type)).toBeUndefined()
})

describe('escort', () => {
  const pair = (...others) => aboard('helm', {}, {}, ally('tern', 1, -2, { tier: 8 }), ...others)
  const escorted = (face, path) =>
    playTo(fly(act(pair(), 'escort', face, { target: 'tern' }), path), 'gunnery')

  test.each([
    [12, 'F', 17],
    [12, '', 15],
    [11, 'F', 15],
    [8, 'F', 15],
    [7, '', 13],
  ])('a %i against DC 22 and the path "%s" leave the ally at AC and TL %i', (face, path, ac) => {
    const scene = escorted(face, path)
    expect(scene.status('tern')).toMatchObject({ ac, tl: ac })
    expect(scene.status(ship).ac).toBe(15)
    expect(nextRound(scene).status('tern').ac).toBe(15)
  })

  test('is for one allied ship', () => {
    const scene = pair(ally('wren', -1, 0))
    expect(offers(scene, 'escort').map(({ command }) => command.target)).toEqual(['tern', 'wren'])
    expect(refusalOf(scene, { type: 'escort', ship, target })).toBe(
      'illegal-target: Raider is not an ally that Kestrel can escort.',
    )
    expect(scene.refuses({ type: 'escort', ship, target: 'nobody' }).code).toBe('unknown-ship')
    expect(told(act(scene, 'escort', 10, { target: 'wren' }))).toMatch(
      /tries to escort Wren\..*Kestrel will screen Wren/,
    )
    playTo(fly(scene, 'F'), 'gunnery')
    expect([scene.status('tern').ac, scene.status('wren').ac]).toEqual([15, 17])
    expect(refusalOf(aboard('helm'), { type: 'escort', ship, target })).toBe(
      'cannot-act: Escort needs an allied ship.',
    )
  })

  test.each([
    [19, 17],
    [1, 15],
  ])('after another escort who rolls %i, the ally is at %i', (face, ac) => {
    const scene = aboard(
      'engineering',
      {},
      {},
      ally('tern', 1, -1),
      ally('wren', 2, -1, { crew: [officer('pilot', 'pilot')] }),
    )
    scene.when(ADVANCE, { 'kestrel/helm-order': 2, 'wren/helm-order': 1, 'raider/helm-order': 20 })
    scene
      .when({ type: 'escort', ship: 'wren', target: 'tern' }, { escort: face })
      .when({ type: 'pass', ship: 'wren' })
    expect(playTo(act(scene, 'escort', 10, { target: 'tern' }), 'gunnery').status('tern').ac).toBe(ac)
  })

  test('ends if the escort is put out of action', () => {
    const scene = fly(act(pair(), 'escort', 12, { target: 'tern' }), 'F')
    scene.when({ type: 'set-ship', ship, hull: 0, reason: 'test' })
    expect(playTo(scene, 'gunnery').status('tern').ac).toBe(15)
  })
})

describe('flank', () => {
  // Raider faces south, toward Kestrel. Tern is ahead of it too, and Wren and Lark are astern.
  const flanked = (face, hexes = 5) => {
    const allies = [
      ally('tern', 0, 1),
      ally('wren', 0, -9),
      ally('lark', 0, -10),
      ally('wasp', 5, 5, { side: 'pirates' }),
    ]
    return act(aboard('helm', {}, { position: { q: 0, r: -hexes } }, ...allies), 'flank', face, { target })
  }
  const bonus = (scene, from, fields) =>
    modifiersOf(shoot(playTo(scene, 'gunnery'), {}, { ship: from, crew: 'gun', ...fields }), 'gunnery').flank

  test('helps the next attack on that ship from another arc', () => {
    const scene = flanked(9)
    expect(told(scene)).toMatch(
      /tries to flank Raider\..*against DC 19: passed\. Kestrel will distract Raider, if the two end the phase within 5 hexes/,
    )
    expect(bonus(scene, 'lark', { crew: 'mate', weapon: 'cannon', target: 'wasp' })).toBeUndefined()
    expect(['kestrel', 'tern', 'lark', 'wren'].map((from) => bonus(scene, from))).toEqual([
      undefined,
      undefined,
      2,
      undefined,
    ])
  })

  test.each([
    [8, 5],
    [9, 6],
  ])('a %i at %i hexes gives nothing', (face, hexes) => {
    expect(bonus(flanked(face, hexes), 'wren')).toBeUndefined()
  })

  test('lapses with the round, and leaves a normal move', () => {
    const scene = fly(flanked(9), 'FRF')
    expect(bonus(nextRound(scene), 'wren')).toBeUndefined()
  })

  test('needs an enemy', () => {
    expect(entryOf(aboard('helm', {}, { side: 'players' }), 'pilot', 'flank').refusal.message).toBe(
      'No enemy is in sight.',
    )
  })
})

describe('run interference', () => {
  const hex = { q: 0, r: -3 }
  const command = { type: 'run-interference', ship, hex }
  /** A tier 4 Raider has launched a projectile of speed 12, which is 3 hexes ahead of Kestrel. */
  function underFire(kestrel) {
    const weapons = [{ id: 'laser', arc: 'forward', range: 'long', damage: '1d4', tracking: 12 }]
    const scene = aboard(
      'gunnery',
      { countermeasures: 3, ...kestrel },
      { tier: 4, weapons, position: { q: 0, r: -15 } },
    )
    return nextRound(shoot(scene, { gunnery: 15 }, { ship: target, target: ship }), 'helm')
  }
  const tried = (total, script) => underFire().when(command, { 'run-interference': total - 13, ...script })
  const nextCheck = (scene) =>
    playTo(scene, 'gunnery')
      .rolls('gunnery')
      .map(({ total, faces }) => total - faces[0] - 10)

  test.each([
    [19, 'FFFF', [0]],
    [22, 'FFFF', [0]],
    [23, 'FFFF', [-4]],
    [27, 'FFF', [-4]],
    [28, 'FFFF', []],
    [28, 'FF', [0]],
  ])(
    "a total of %i against DC 23 and the path %s leave the projectile's checks at %j",
    (total, path, penalties) => {
      const scene = tried(total)
      expect(scene.rolls('run-interference')).toMatchObject([{ total, dc: 23 }])
      expect(scene.rolls('gunnery')).toEqual([])
      expect(nextCheck(fly(scene, path))).toEqual(penalties)
    },
  )

  test.each([
    [4, 3],
    [3, 0],
  ])('at 18 it turns on the ship: a %i against TL 14 deals %i, and it is gone', (gunnery, damage) => {
    const scene = tried(18, { gunnery, ...(damage && { 'weapon-damage': damage }) })
    expect(scene.ship(ship).hull).toBe(100 - damage)
    expect(explained(scene, 'gunnery').why).toContain('the projectile turned on their ship')
    expect(nextCheck(fly(scene, 'FRF'))).toEqual([])
  })

  test.each([
    [23, 'confuse'],
    [28, 'destroy'],
  ])('at %i it is told', (total, verb) => {
    const scene = tried(total)
    expect(told(scene, 'players')).toMatch(
      new RegExp(
        `head off the projectile at 0,-3\\. .*3 \\(countermeasures\\) = ${total}: passed\\. Kestrel will ${verb} the projectile`,
      ),
    )
    expect(JSON.stringify(explained(scene, 'run-interference').modifiers)).toContain(
      "Kestrel's countermeasures",
    )
    expect(told(fly(scene, 'FFFF'), 'players')).toContain(`Kestrel ${verb}s the projectile.`)
    expect(told(nextRound(fly(tried(total), 'F')))).not.toContain(verb)
  })

  test('names a hex within reach that holds an enemy projectile', () => {
    const scene = underFire({ speed: 3 })
    expect(offers(scene, 'run-interference').map((way) => way.command.hex)).toEqual([hex])
    expect(refusalOf(scene, { ...command, hex: { q: 0, r: -2 } })).toBe(
      'illegal-target: There is no enemy projectile at 0,-2.',
    )
    const slow = underFire({ speed: 2 })
    expect(refusalOf(slow, command)).toBe('illegal-target: Kestrel cannot fly as far as 0,-3.')
    expect(entryOf(slow, 'pilot', 'run-interference').refusal.message).toBe(
      'No enemy projectile is within reach.',
    )
    expect(refusalOf(fly(slow, ''), { ...command, ship: target })).toContain(
      'needs an enemy projectile in flight',
    )
  })
})
