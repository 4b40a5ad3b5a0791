import type { ShipInput } from '@aerobrake/events'
import { expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  at,
  atGunnery,
  atHelm,
  fly,
  GUNNER,
  gun,
  hit,
  kestrel,
  PILOT,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'

const reason = 'For the test'
const escort = (q: number, r: number, side = 'pirates') => raider({ id: 'escort', side, position: at(q, r) })
const seize = (holder: Partial<ShipInput>, target: Partial<ShipInput> = {}, ...others: ShipInput[]) =>
  hit(atGunnery(armedWith({ tractorBeam: true }, holder), raider(target), ...others), 3)

test.each([
  ['small', true],
  ['medium', true],
  ['large', false],
] as const)('a medium ship damages a %s one, and holds it: %s', (size, holds) => {
  const scene = seize({}, { size })
  expect(scene.ship('raider').hull).toBe(97)
  expect(scene.ship('kestrel').effects).toMatchObject(
    holds ? [{ rule: 'tractor-beam', target: 'raider', weapon: 'gun' }] : [],
  )
})

test.each([
  ['hold', -3, [], []],
  ['pull', -5, [], [at(0, -4), at(0, -3)]],
  ['pull', -2, [], [at(0, -1)]],
  ['pull', -1, [], []],
  ['push', -3, [], [at(0, -4), at(0, -5)]],
  ['push', -3, [escort(0, -5)], [at(0, -4)]],
  ['push', -3, [escort(0, -4)], []],
] as const)('ordered to %s a ship at 0,%i (case %#)', (tractor, r, others, hexes) => {
  const scene = seize({ orders: { tractor } }, { position: at(0, r) }, ...others)
  const cause = scene.ship('kestrel').effects[0]?.cause
  const towed = scene
    .when(ADVANCE)
    .eventsOf('moved')
    .filter(({ rule }) => rule === 'tractor-beam')
  expect(towed).toMatchObject(
    hexes.length
      ? [{ ship: 'raider', cause, from: at(0, r), hexes, position: hexes.at(-1), facing: 's' }]
      : [],
  )
})

test('with no gunner the beam only holds', () => {
  const scene = seize({ orders: { tractor: 'push' } }).when({
    type: 'set-crew',
    ship: 'kestrel',
    crew: 'gunner',
    down: true,
    reason,
  })
  expect(scene.when(ADVANCE).ship('raider').position).toEqual(at(0, -3))
  expect(scene.ship('kestrel').effects).toHaveLength(1)
})

test('the weapon cannot fire until it lets go, though another can', () => {
  const weapons = [gun({ tractorBeam: true }), gun({ id: 'spare', tractorBeam: true })]
  const scene = seize({ weapons }).when(ADVANCE).when(ADVANCE)
  expect(scene.refuses(SHOOT)).toEqual({
    code: 'already-used',
    message: 'The gun cannot fire while it holds a ship.',
  })
  scene.when({ ...SHOOT, weapon: 'spare' }, { gunnery: 1 })
  scene.when({ type: 'set-orders', ship: 'kestrel', orders: { tractor: 'release' } })
  scene.when(ADVANCE).when(ADVANCE).when(ADVANCE).when(SHOOT)
})

test.each([
  [18, 0],
  [17, 1],
])('a held ship cannot fly, and %i against a tier 2 holder leaves %i beams', (die, beams) => {
  const scene = atHelm(armedWith({ tractorBeam: true }, { tier: 2 }), raider({ crew: [PILOT] }))
    .when(fly('', 'raider'))
    .when(ADVANCE)
  hit(scene, 3).when(ADVANCE)
  expect(scene.refuses(fly('F', 'raider'))).toEqual({
    code: 'cannot-act',
    message: 'Raider is held in a tractor beam.',
  })
  scene.when({ type: 'break-free', ship: 'raider' }, { 'break-free': die })
  expect(scene.ship('kestrel').effects).toHaveLength(beams)
})

test.each([
  ['kestrel', 0, 0],
  ['raider', 0, 1],
  ['raider', -101, 0],
  ['escort', -101, 1],
])('with the %s at %i HP, %i beams are left', (ship, hull, beams) => {
  const scene = seize({}, {}, escort(5, 5)).when({ type: 'set-ship', ship, hull, reason })
  expect(scene.ship('kestrel').effects).toHaveLength(beams)
})

test('a disabled ship in a beam does not coast', () => {
  const scene = seize({}, { currentHull: 1 }, escort(5, 5)).when(ADVANCE)
  expect(scene.ship('raider')).toMatchObject({ status: 'disabled', position: at(0, -3) })
})

test('a ship disabled as it fires holds nothing', () => {
  const scene = atGunnery(
    raider({ crew: [GUNNER], weapons: [gun()] }),
    kestrel({ hull: 10, weapons: [gun({ tractorBeam: true })] }),
    escort(5, 5, 'players'),
  )
  scene.when({ ...SHOOT, ship: 'raider', target: 'kestrel' }, { gunnery: 15, 'weapon-damage': 10 })
  expect(hit(scene, 3).ship('kestrel').effects).toEqual([])
})
