import { describe, expect, test } from 'vitest'
import { crewOf, modifiersOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'
import {
  ADVANCE,
  aboard,
  act,
  ally,
  awaited,
  entryOf,
  explained,
  nextRound,
  ship,
  shoot,
  target,
  told,
} from '../later.fixture.ts'

const crew = 'eng'
const computer = { bonus: 2, nodes: 2 }
const take = (type, fields, ...ships) => act(aboard('engineering', ...ships), type, 0, { crew, ...fields })

describe.each([
  ['erratic-maneuvering', {}],
  ['prioritize-calculation', {}],
  ['range-finding', { target: 'gun' }],
  ['ready-weapon-system', { weapon: 'laser' }],
  ['feign-disaster', {}],
])('%s', (type, fields) => {
  const command = { type, ship, crew, ...fields }

  test("is a member's action, once a round, in engineering", () => {
    const scene = take(type, fields, { computer })
    expect(scene.eventsOf('rolled').filter((roll) => roll.ship === ship)).toEqual([])
    expect(awaited(scene)).toEqual(['cap', 'mate', 'mage'])
    expect(scene.refuses({ type: 'divert', ship, to: 'engines' }).code).toBe('already-used')
    expect(scene.refuses({ ...command, crew: 'sci' }).code).toBe('already-used')
    expect(aboard('helm', { computer }).refuses(command).code).toBe('wrong-phase')
  })

  test.each([
    [{ ranks: { computers: 1 } }, true],
    [{ ranks: { engineering: 1 } }, true],
    [{ ranks: { 'physical-science': 1 } }, true],
    [{ ranks: { piloting: 1 } }, true],
    [{ ranks: { mysticism: 9, piloting: 0 } }, false],
    [{ builtIn: true }, false],
  ])('with %j is in the menu: %s', (eng, listed) => {
    expect(
      entryOf(aboard('engineering', { computer, crew: crewOf({ eng }) }), crew, type) !== undefined,
    ).toBe(listed)
  })
})

test('a refusal says what training is needed', () => {
  const scene = aboard('engineering')
  const training = 'a rank in Computers, Engineering, Physical science or Piloting.'
  expect(refusalOf(scene, { type: 'feign-disaster', ship, crew: 'mage' })).toBe(
    `cannot-act: Feign disaster needs ${training}`,
  )
  expect(refusalOf(scene, { type: 'prioritize-calculation', ship, crew })).toBe(
    `cannot-act: Prioritize calculation needs a computer bonus left, and ${training}`,
  )
})

describe('a pilot who takes one', () => {
  const busy = () => playTo(take('erratic-maneuvering', { crew: 'pilot' }), 'helm')

  test('cannot fly', () => {
    const scene = busy()
    expect(refusalOf(scene, { type: 'fly', ship, path: 'F' })).toContain(
      'it has no pilot with an action left',
    )
    expect(scene.refuses({ type: 'evade', ship }).code).toBe('already-used')
    expect(offers(scene, 'fly').flatMap(({ moves }) => moves.map(({ path }) => path))).toEqual([''])
    expect(nextRound(scene, 'helm').when({ type: 'fly', ship, path: 'F' }).ship(ship).flown).toBe(1)
  })

  test.each([
    ['glide', 0, { crew: 'pilot' }],
    ['orders', 15, { target: 'pilot' }],
  ])('may move after %s', (type, face, fields) => {
    expect(act(busy(), type, face, fields).when({ type: 'fly', ship, path: 'F' }).ship(ship).flown).toBe(1)
  })
})

describe('erratic maneuvering', () => {
  const dcAfter = (scene, stunt) => {
    playTo(scene, 'helm')
      .when({ type: 'pass', ship })
      .when({ ...stunt, ship: target }, { [stunt.type]: 1 })
    return shoot(playTo(scene, 'gunnery'), {}, { ship: target, target: ship }).rolls('gunnery')[0].dc
  }
  const flyby = { type: 'flyby', target: ship, arc: 'forward' }

  test('gives +1 against a ship that tries a flyby, and no other', () => {
    const scene = take('erratic-maneuvering')
    expect(told(scene)).toBe(
      "Kestrel's engineer fires the side thrusters at random. Kestrel has +1 AC and TL this round against a ship that tries a flyby.",
    )
    expect(dcAfter(scene, flyby)).toBe(16)
    expect(dcAfter(nextRound(scene), flyby)).toBe(15)
    expect(dcAfter(take('erratic-maneuvering'), { type: 'evade' })).toBe(15)
  })
})

describe('prioritize calculation', () => {
  test('raises one computer bonus', () => {
    const scene = take('prioritize-calculation', {}, { computer })
    expect(told(scene)).toMatch(
      /clears the computer's queue\. Kestrel has \+1 on its next check with the computer's help/,
    )
    expect(offers(scene, 'precognition')[0]).toMatchObject({ computer: 3, check: { bonus: 10 } })
    const total = (type, fields) => act(scene, type, 1, fields).rolls(type)[0].total
    expect(total('demand', { target: 'gun' })).toBe(11)
    expect(total('precognition', { computer: true })).toBe(14)
    expect(total('maintenance-panel-access', { computer: true })).toBe(13)
  })
})

describe('range finding', () => {
  test("is for another gunner, pilot or science officer, and may be kept for the pilot's helm order", () => {
    const scene = aboard('engineering')
    const ways = entryOf(scene, 'sci', 'range-finding').ways.map(({ command }) => [
      command.target,
      command.check,
    ])
    expect(ways).toEqual([
      ['pilot', undefined],
      ['pilot', 'helm-order'],
      ['gun', undefined],
    ])
    expect(refusalOf(scene, { type: 'range-finding', ship, crew, target: 'cap' })).toBe(
      'illegal-target: The captain is not a gunner, pilot or science officer.',
    )
    expect(
      scene.refuses({ type: 'range-finding', ship, crew, target: 'sci', check: 'scna' }).message,
    ).toContain('scan')
    expect(
      entryOf(aboard('engineering', { crew: [officer(crew, 'engineer')] }), crew, 'range-finding').refusal
        .message,
    ).toBe('No other gunner, pilot or science officer is able to act.')
  })

  test.each([
    [undefined, [undefined, 1]],
    ['helm-order', [1, undefined]],
  ])('for the check %s, the helm order and a stunt have %j', (check, bonuses) => {
    const scene = take('range-finding', { target: 'pilot', check })
    expect(told(scene)).toContain('finds the range for the pilot')
    const order = modifiersOf(playTo(scene, 'helm'), 'helm-order')['range-finding']
    expect(modifiersOf(act(scene, 'balance', 1), 'balance')).toEqual({ computers: 10 })
    expect([order, modifiersOf(act(scene, 'evade', 10), 'evade')['range-finding']]).toEqual(bonuses)
  })

  test('helps one shot of a volley', () => {
    const shots = ['laser', 'cannon'].map((weapon) => ({ weapon, target }))
    const scene = act(
      playTo(take('range-finding', { target: 'gun' }), 'gunnery'),
      'fire-at-will',
      0,
      { shots },
      { gunnery: [1, 1] },
    )
    expect(scene.rolls('gunnery').map(({ total }) => total)).toEqual([8, 7])
  })
})

describe('ready weapon system', () => {
  const readied = (kestrel) =>
    take('ready-weapon-system', { weapon: 'laser' }, kestrel, { hull: 500, criticalThreshold: 500 })
  const armed = (weapon) => ({
    weapons: [{ id: 'laser', arc: 'forward', range: 'short', damage: '1d4', ...weapon }],
  })
  const dealt = (scene, faces = [2, 2], fields) =>
    shoot(playTo(scene, 'gunnery'), { gunnery: 15, 'weapon-damage': faces }, fields)
      .when(ADVANCE)
      .eventsOf('damaged')[0]

  test.each([
    [5, 5],
    [6, 6],
  ])('at tier %i a roll of 4 deals %i in the next round', (tier, amount) => {
    const scene = readied({ tier })
    expect(told(scene)).toContain(
      `readies a weapon. Kestrel's laser deals +${amount - 4} damage next round, if it holds its fire`,
    )
    expect(dealt(nextRound(scene)).amount).toBe(amount)
  })

  test('is spoiled by firing at once, and lapses after the next round', () => {
    const scene = readied()
    expect([dealt(scene).amount, dealt(scene).amount]).toEqual([4, 4])
    expect(dealt(nextRound(nextRound(readied()))).amount).toBe(4)
  })

  test('is only for the named weapon', () => {
    const scene = readied()
    dealt(scene, 2, { weapon: 'cannon' })
    expect(dealt(scene).amount).toBe(5)
    expect(dealt(nextRound(readied()), 2, { weapon: 'cannon' }).amount).toBe(2)
    expect(aboard('engineering').refuses({ type: 'ready-weapon-system', ship, crew, weapon: 'x' }).code).toBe(
      'unknown-weapon',
    )
  })

  test('is added once to dice x 10', () => {
    expect(dealt(nextRound(readied(armed({ damage: '1d4x10' }))), 3)).toMatchObject({
      amount: 31,
      working: '3 x 10 + 1',
    })
  })

  test('stays with a projectile', () => {
    const scene = nextRound(readied(armed({ tracking: 2 })), 'gunnery')
    shoot(scene, { gunnery: 15, 'weapon-damage': 3 })
    expect(JSON.stringify(explained(scene, 'weapon-damage').modifiers)).toContain('readied last round')
    nextRound(scene, 'helm')
      .when({ type: 'pass', ship })
      .when({ type: 'pass', ship: target })
      .when(ADVANCE, { gunnery: 15 })
    expect(scene.when(ADVANCE).eventsOf('damaged')[0].amount).toBe(4)
  })
})

describe('feign disaster', () => {
  const feigned = (face, raider, ...others) =>
    act(aboard('engineering', {}, raider, ...others), 'feign-disaster', face, { crew })
  const penalty = (scene, type, fields) => {
    nextRound(scene, 'helm').when({ type: 'pass', ship })
    return modifiersOf(scene.when({ type, ship: target, ...fields }), type)['feign-disaster']
  }
  const near = (hexes) => ({ position: { q: 0, r: -hexes } })

  test.each([
    [5, 'scan', -2],
    [5, 'lock-on', -2],
    [5, 'improve-countermeasures', undefined],
    [6, 'scan', undefined],
  ])("after the captain's %i against DC 16, %s in a later round has %s", (face, type, expected) => {
    const scene = feigned(face)
    expect(scene.rolls('feign-disaster')).toMatchObject([
      { ship: target, crew: 'cap', skill: 'computers', dc: 16 },
    ])
    expect(penalty(scene, type, { target: ship })).toBe(expected)
  })

  test.each([
    [1, 'evade', -2],
    [2, 'evade', undefined],
    [1, 'balance', undefined],
  ])('at %i hexes, %s has %s', (hexes, type, expected) => {
    expect(penalty(feigned(5, near(hexes)), type)).toBe(expected)
  })

  test('is about the feigning ship alone, and leaves its allies unmoved', () => {
    const scene = feigned(5, {}, ally('tern', 0, -3))
    expect(scene.rolls('feign-disaster')).toHaveLength(1)
    expect([penalty(scene, 'evade'), penalty(scene, 'scan', { target: 'tern' })]).toEqual([
      undefined,
      undefined,
    ])
  })

  test('with no captain the best science officer rolls, and with neither the total is 0', () => {
    const officers = [officer('low', 'science-officer', { skills: {} }), officer('high', 'science-officer')]
    expect(feigned(5, { crew: officers }).rolls('feign-disaster')[0].crew).toBe('high')
    expect(feigned(0, { crew: [] }).rolls('feign-disaster')).toMatchObject([{ total: 0, success: false }])
  })

  test('a disabled enemy rolls nothing', () => {
    const scene = aboard('engineering').when({ type: 'set-ship', ship: target, hull: 0, reason: 'test' })
    expect(act(scene, 'feign-disaster', 0, { crew }).rolls('feign-disaster')).toEqual([])
  })

  test('is once a combat, and only the enemy knows whether it worked', () => {
    const scene = feigned(5, near(1))
    expect(told(scene, 'players')).toBe("Kestrel's engineer feigns a disaster aboard.")
    expect(told(scene, 'pirates')).toContain(
      'Raider picks up distress calls. Computers 5 + 10 = 15: believed. Raider has -2 on Piloting within 1 hex of Kestrel.',
    )
    expect(told(feigned(6))).toContain(': a ruse.')
    expect(refusalOf(nextRound(scene), { type: 'feign-disaster', ship, crew })).toBe(
      'already-used: Kestrel has already feigned disaster in this combat.',
    )
    penalty(scene, 'evade')
    expect(JSON.stringify(explained(scene, 'evade').modifiers)).toContain('an earlier feign disaster')
  })
})
