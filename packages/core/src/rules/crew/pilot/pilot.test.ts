import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, duel, offers, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const fly = (path) => ({ type: 'fly', ship, path })
const F = (hexes) => 'F'.repeat(hexes)
const clearSky = (kestrel = {}) => bridge('helm', kestrel, { position: { q: 20, r: 0 } })

// The ship has speed 9 and, being poor, turn distance 3.
test.each([
  ['maneuver', 11, [F(9), 'FFRFFR'], [F(10), 'FR']],
  ['maneuver', 10, [F(9), 'FFFR'], [F(10), 'FFR']],
  ['full-power', undefined, [F(13), 'FFFFFR'], [F(14), 'FFFFR']],
  ['audacious-gambit', 16, [F(9), 'FRFRF', 'RRR', 'FFLLL'], [F(10), 'RF', 'FRRF']],
  ['audacious-gambit', 15, [F(9), 'FFFR'], [F(10), 'FFR', 'FFFRR']],
  ['glide', undefined, [F(4), ''], [F(5), 'FFFFR']],
])('%s with a face of %s allows %j but not %j', (type, face, legal, illegal) => {
  const act = () =>
    clearSky({ speed: 9, maneuverability: 'poor' }).when(
      { type, ship, crew: 'pilot' },
      face ? { [type]: face } : {},
    )
  for (const path of legal) expect(act().when(fly(path)).eventsOf('moved')).toMatchObject([{ path }])
  for (const path of illegal) expect(act().refuses(fly(path)).code).toBe('illegal-path')
})

test("a pilot acts on the ship's turn, before it moves", () => {
  const scene = bridge('helm')
  expect(scene.refuses({ type: 'maneuver', ship: 'raider' }).code).toBe('not-your-turn')
  expect(refusalOf(scene.when(fly('')), { type: 'maneuver', ship })).toBe(
    'already-used: The pilot has already acted this round.',
  )
})

test.each([
  ['average', 1, 2],
  ['perfect', 0, 0],
])('a maneuver makes an %s turn distance %i for the round', (maneuverability, during, after) => {
  const scene = clearSky({ maneuverability }).when({ type: 'maneuver', ship }, { maneuver: 11 })
  expect(scene.status(ship).turnDistance).toBe(during)
  expect(playTo(scene, 'helm', 2).status(ship).turnDistance).toBe(after)
})

test("a gambit's turn distance stops at 0", () => {
  const scene = clearSky()
    .when({ type: 'audacious-gambit', ship }, { 'audacious-gambit': 16 })
    .when(fly('FRRF'))
  expect(scene.ship(ship)).toMatchObject({ position: { q: 1, r: -1 }, facing: 'se' })
})

test.each([
  [16, 0],
  [15, 1],
])("crossing an enemy's hex after a gambit with a face of %i draws %i free attacks", (face, attacks) => {
  const scene = bridge('helm').when({ type: 'audacious-gambit', ship }, { 'audacious-gambit': face })
  expect(scene.when(fly(F(5))).rolls('gunnery')).toHaveLength(attacks)
})

test('wrecked engines still fly, and still glide', () => {
  const wrecked = () => clearSky({ conditions: { engines: 'wrecked' } })
  expect(
    wrecked()
      .when(fly(F(8)))
      .ship(ship).position,
  ).toEqual({ q: 0, r: -8 })
  expect(wrecked().when({ type: 'maneuver', ship }, { maneuver: 20 }).status(ship).turnDistance).toBe(1)
  expect(
    wrecked()
      .when({ type: 'glide', ship, crew: 'eng' })
      .when(fly(F(4)))
      .ship(ship).position,
  ).toEqual({ q: 0, r: -4 })
})

test.each([
  ['maneuver', 11, true],
  ['back-off', 5, undefined],
])('after taking cover, a %s with a face of %i must still end near the planet: %s', (type, face, near) => {
  const planet = { class: 'large', size: 14, tumult: 0 }
  const scene = playTo(given({ planet, ships: duel({ layer: 'highest' }).slice(0, 1) }), 'helm')
  scene
    .when({ type: 'orders', ship, target: 'pilot' }, { orders: 20 })
    .when({ type: 'take-cover', ship }, { cover: 20 })
  const allowances = scene
    .when({ type, ship }, { [type]: face })
    .ship(ship)
    .effects.filter(({ kind }) => kind === 'allowance')
  expect(allowances.map(({ rule, allowance }) => [rule, allowance.near])).toEqual([[type, near]])
})

describe('break free', () => {
  const breakFree = { type: 'break-free', ship }

  function held() {
    const weapons = [{ id: 'hook', arc: 'forward', range: 'short', damage: '1d4', tractorBeam: true }]
    const scene = bridge('gunnery', {}, { weapons })
    return playTo(
      scene.when({ type: 'shoot', ship: 'raider', weapon: 'hook', target: ship }, { gunnery: 10 }),
      'helm',
      2,
    )
  }

  test('needs a beam to break from', () => {
    expect(refusalOf(bridge('helm'), breakFree)).toBe('cannot-act: Nothing holds Kestrel.')
  })

  test("is a held ship's only action, at DC 15 and the holder's tier", () => {
    const scene = held()
    expect(scene.refuses({ type: 'evade', ship }).code).toBe('cannot-act')
    expect(offers(scene, 'break-free')).toMatchObject([{ check: { bonus: 10, dc: 15 + 9, chance: 0.35 } }])
  })

  test.each([
    [14, 1],
    [13, 0],
  ])('a face of %i leaves the ship where it is, with %i evades open next round', (face, open) => {
    const scene = held().when(breakFree, { 'break-free': face })
    expect(scene.rolls('break-free')).toMatchObject([{ target: 'raider' }])
    expect(offers(scene, 'fly')[0].moves.map(({ path }) => path)).toEqual([''])
    expect(scene.when(fly('')).eventsOf('acted')).toEqual([])
    expect(offers(playTo(scene, 'helm', 3), 'evade')).toHaveLength(open)
  })
})
