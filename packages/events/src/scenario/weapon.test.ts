import { expect, test } from 'vitest'
import { describeProblem } from '../common/errors.ts'
import { readAsTyped } from '../reading/read.ts'
import { CORE_WEAPONS } from './book-weapons.ts'
import { parseDamage } from './damage-formula.ts'
import { scenarioShip } from './ship.ts'
import { typedWeapon } from './weapon.ts'

function read(fields: object) {
  const reading = readAsTyped(typedWeapon, { arc: 'aft', ...fields })
  return reading.ok ? reading.value : reading.problems.map(describeProblem)
}
const gun = { id: 'gun', range: 'short', damage: '2d4' }

const BOOK = [
  ['Chain cannon', 'light', 'short', '6d4', { ripper: true }],
  ['Coilgun', 'light', 'long', '4d4', {}],
  ['Flak thrower', 'light', 'short', '3d4', { point: 8 }],
  ['Gyrolaser', 'light', 'short', '1d8', { broadArc: true }],
  ['Laser net', 'light', 'short', '2d6', { point: 10 }],
  ['Light EMP cannon', 'light', 'short', 'special', { emp: true }],
  ['Light laser cannon', 'light', 'short', '2d4', {}],
  ['Light particle beam', 'light', 'medium', '3d6', {}],
  ['Light plasma cannon', 'light', 'short', '2d12', {}],
  ['High explosive missile launcher', 'light', 'long', '4d8', { tracking: 12, limitedFire: 5 }],
  ['Light plasma torpedo launcher', 'light', 'long', '3d8', { tracking: 14, limitedFire: 5 }],
  ['Light torpedo launcher', 'light', 'long', '2d8', { tracking: 16 }],
  ['Micromissile battery', 'light', 'long', '2d6', { tracking: 10, array: true, limitedFire: 5 }],
  [
    'Tactical nuclear missile launcher',
    'light',
    'long',
    '5d8',
    { tracking: 10, irradiate: 'low', limitedFire: 5 },
  ],
  ['Graser', 'heavy', 'short', '7d10', { irradiate: 'medium' }],
  ['Gravity gun', 'heavy', 'medium', '6d6', { tractorBeam: true }],
  ['Heavy EMP cannon', 'heavy', 'medium', 'special', { emp: true }],
  ['Heavy laser array', 'heavy', 'short', '6d4', { array: true }],
  ['Heavy laser cannon', 'heavy', 'medium', '4d8', {}],
  ['Heavy laser net', 'heavy', 'short', '5d6', { point: 12 }],
  ['Maser', 'heavy', 'long', '6d10', {}],
  ['Particle beam', 'heavy', 'long', '8d6', {}],
  ['Persistent particle beam', 'heavy', 'long', '10d6', {}],
  ['Plasma cannon', 'heavy', 'medium', '5d12', {}],
  ['Railgun', 'heavy', 'long', '8d4', {}],
  ['Twin laser', 'heavy', 'long', '5d8', {}],
  ['X-laser cannon', 'heavy', 'long', '8d6', { line: true }],
  ['Heavy antimatter missile launcher', 'heavy', 'long', '10d10', { tracking: 8, limitedFire: 5 }],
  [
    'Heavy nuclear missile launcher',
    'heavy',
    'long',
    '10d8',
    { tracking: 10, irradiate: 'medium', limitedFire: 5 },
  ],
  ['Heavy plasma torpedo launcher', 'heavy', 'long', '5d10', { tracking: 12, limitedFire: 5 }],
  ['Heavy torpedo launcher', 'heavy', 'long', '5d8', { tracking: 14, limitedFire: 5 }],
  ['Gravity cannon', 'capital', 'long', '2d6x10', { tractorBeam: true }],
  ['Mass driver', 'capital', 'long', '2d6x10', {}],
  ['Particle beam cannon', 'capital', 'long', '3d4x10', {}],
  ['Persistent particle beam cannon', 'capital', 'long', '2d10x10', {}],
  ['Super EMP cannon', 'capital', 'long', 'special', { emp: true }],
  ['Super X-laser cannon', 'capital', 'long', '3d4x10', { line: true }],
  ['Super plasma cannon', 'capital', 'medium', '3d6x10', {}],
  ['Supergraser', 'capital', 'medium', '2d8x10', { irradiate: 'high' }],
  ['Superlaser', 'capital', 'long', '2d4x10', {}],
  ['Supermaser', 'capital', 'long', '2d8x10', {}],
  ['Vortex cannon', 'capital', 'medium', '2d12x10', { vortex: true }],
  ['Antimatter mega-missile launcher', 'capital', 'long', '4d10x10', { tracking: 6, limitedFire: 5 }],
  ['Hellfire torpedo launcher', 'capital', 'long', '2d10x10', { tracking: 8, limitedFire: 5 }],
  ['Nuclear mega-missile launcher', 'capital', 'long', '4d8x10', { tracking: 8, limitedFire: 5 }],
  ['Quantum missile launcher', 'capital', 'long', '2d8x10', { tracking: 12, limitedFire: 5, quantum: true }],
  ['Solar torpedo launcher', 'capital', 'long', '2d6x10', { tracking: 10, limitedFire: 5 }],
] as const

test.each(BOOK)("%s has the book's numbers", (model, weaponClass, range, damage, properties) => {
  const id = model.toLowerCase().replaceAll(' ', '-')
  expect(read({ model })).toEqual({ id, arc: 'aft', class: weaponClass, range, damage, ...properties })
})

test('the core book has no other weapons', () => {
  expect(Object.keys(CORE_WEAPONS)).toHaveLength(BOOK.length)
})

test.each([
  [{ id: 'Coilgun' }, { id: 'Coilgun', class: 'light', range: 'long', damage: '4d4' }],
  [
    { id: 'coilgun', range: 'short', damage: '1d4' },
    { id: 'coilgun', range: 'short', damage: '1d4' },
  ],
  [
    { id: 'gun', model: 'coilgun', damage: '5d4' },
    { id: 'gun', class: 'light', range: 'long', damage: '5d4' },
  ],
  [
    { id: 'gun', range: 'short', emp: true },
    { ...gun, damage: 'special', emp: true },
  ],
  [
    { ...gun, damage: ' Special', emp: true },
    { ...gun, damage: 'special', emp: true },
  ],
  [
    { ...gun, linked: true, line: true },
    { ...gun, linked: true, line: true },
  ],
  [
    { ...gun, range: 'Melee' },
    { ...gun, melee: true },
  ],
  [
    { id: 'gun', damage: '2d4', melee: true },
    { ...gun, melee: true },
  ],
  [
    { ...gun, arc: undefined, range: '—', mine: 2, smart: true },
    { ...gun, mine: 2, smart: true },
  ],
  [
    { ...gun, arc: undefined, range: undefined, ramming: true },
    { ...gun, arc: 'forward', ramming: true },
  ],
  [
    { ...gun, arc: undefined, range: undefined, flakArea: true },
    { ...gun, arc: 'turret', flakArea: true },
  ],
  [
    { ...gun, arc: undefined, class: 'spinal' },
    { ...gun, arc: 'forward', class: 'spinal' },
  ],
  [
    { id: 'gun', range: 'short', immobilize: true },
    { ...gun, damage: 'special', immobilize: true },
  ],
  [
    { id: 'gun', range: 'short', ecm: true, hacking: true },
    { ...gun, damage: 'special', ecm: true, hacking: true },
  ],
  [
    { ...gun, smart: false, tracking: 8, melee: false },
    { ...gun, smart: false, tracking: 8, melee: false },
  ],
])('%j is %j', (typed, weapon) => {
  expect(read(typed)).toEqual({ arc: 'aft', ...weapon })
})

const MISSING = 'is missing: give it, or name a model from the book'

test.each([
  [{}, [`id: ${MISSING}`, `range: ${MISSING}`, `damage: ${MISSING}`]],
  [{ id: 'coilgun', range: 'short' }, [`damage: ${MISSING}`]],
  [{ id: 'coilgun', damage: '1d4' }, [`range: ${MISSING}`]],
  [{ model: 'coil gnu' }, ['model: unknown value "coil gnu"; did you mean "coilgun"?']],
  [
    { ...gun, damage: 'special' },
    [
      'damage: may be "special" only on an EMP weapon, or one with ecm, immobilize, forceField, anchoring, connecting, scatterscan, teleportation or abilities',
    ],
  ],
  [{ ...gun, arc: undefined }, ['arc: is missing']],
  [
    { model: 'Light hacksaw amr' },
    ['model: unknown value "Light hacksaw amr"; did you mean "light-hacksaw-arm"?'],
  ],
  [
    { model: 'light-hacksaw-arm', range: 'long' },
    ['range: a melee weapon reaches only the next hex: give melee, or leave it out'],
  ],
  [{ model: 'hellfire-mines', arc: 'port' }, ['arc: must be aft for a mine layer']],
  [{ model: 'light-ramming-prow' }, ['arc: must be forward for a ramming prow']],
  [{ model: 'nova-ram' }, ['arc: must be forward for a spinal weapon']],
  [{ model: 'flak-spores' }, ['arc: must be turret for a flak area weapon']],
  [
    { model: 'quantum-missile-pod', arc: 'turret' },
    ['arc: a pod cannot be in a turret: give forward, port, starboard or aft'],
  ],
  [{ ...gun, pod: true }, ['pod: needs limitedFire, for the shots that it holds']],
  [
    { ...gun, smart: true },
    ['smart: is for mines only: give mine, or name a model such as light-frag-mines'],
  ],
  [{ ...gun, navScram: true }, ['navScram: is for ECM modules only: add ecm: true']],
  [
    { id: 'gun', range: 'short', ecm: true },
    ['ecm: needs an effect: hacking, navScram, gravityWell or transposition'],
  ],
  [{ ...gun, ecm: true, hacking: true }, ['damage: an ECM module deals no damage: leave it out']],
  [
    { model: 'gravity-generator', transposition: 1 },
    ['transposition: needs mine, for how many warp pucks it lays'],
  ],
  [
    { model: 'hellfire-mines', automated: true },
    ['automated: a weapon with mine does not shoot, so it cannot shoot by itself'],
  ],
  [
    { model: 'grinding-gears', tracking: 8 },
    ['tracking: a weapon with melee fires no projectile: leave out one or the other'],
  ],
  [{ ...gun, rail: '1d8x10' }, ['rail: must be dice with the same multiplier as the damage, 2d4']],
  [{ ...gun, rail: 'special' }, ['rail: must be dice with the same multiplier as the damage, 2d4']],
  [{ model: 'light-torpedo-launcher', linked: true }, ['linked: tracking weapons cannot be linked']],
  [
    { model: 'light-frag-mines', arc: 'aft', array: true },
    ['array: does nothing on a weapon with mine: leave it out'],
  ],
  [{ model: 'nav-scram-projector', line: true }, ['line: does nothing on a weapon with ecm: leave it out']],
  [
    { model: 'light-ramming-prow', arc: 'forward', deployed: true },
    ['deployed: a drone cannot carry a prow'],
  ],
  [{ model: 'force-projector', deployed: true }, ['deployed: a drone has no shields to draw on']],
  [{ model: 'breaching-pod', deployed: true }, ['deployed: a drone cannot carry boarders']],
  [
    { model: 'nova-ram', arc: 'forward', deployed: true },
    ['deployed: a drone cannot charge a spinal weapon'],
  ],
  [{ ...gun, quantum: true }, ['quantum: needs a tracking speed']],
  [{ ...gun, quantum: true, tracking: 0 }, ['tracking: must be at least 1']],
])('%j is refused', (typed, problems) => {
  expect(read(typed)).toEqual(problems)
})

test.each(['array', 'mystical', 'automated', 'line', 'deployed'])(
  '%s is an upgrade for any gun',
  (upgrade) => {
    for (const model of [
      'coilgun',
      'light-hacksaw-arm',
      'rail-launcher',
      'stasis-beam',
      'light-torpedo-launcher',
    ])
      expect(read({ model, [upgrade]: true })).toMatchObject({ [upgrade]: true })
  },
)

const pod = (id: string, arc: string) => ({ id, model: 'light-plasma-torpedo-pod', arc })
const deployed = { model: 'coilgun', arc: 'aft', deployed: true }

test.each([
  ['supercolossal', [{ model: 'nova-ram' }, { model: 'maser', arc: 'forward' }], []],
  ['colossal', [{ model: 'nova-ram' }], ['weapons[0]: a spinal weapon needs a supercolossal or larger ship']],
  [
    'supercolossal',
    [{ model: 'nova-ram' }, { model: 'ultralaser' }],
    ['weapons[1]: a ship has only one spinal mount'],
  ],
  ['small', [{ model: 'coilgun', arc: 'aft' }, pod('a', 'aft'), pod('b', 'port')], []],
  [
    'small',
    [pod('a', 'aft'), pod('b', 'aft')],
    ['weapons[1]: the aft arc already has a pod, and can have only one'],
  ],
  ['medium', [deployed], []],
  ['small', [deployed], ['weapons[0]: a deployed weapon needs a medium or larger ship']],
])('a %s ship with %j', (size, weapons, problems) => {
  const stats = { tier: 1, speed: 6, maneuverability: 'good', ac: 12, tl: 12, hull: 20 }
  const reading = readAsTyped(scenarioShip, { id: 'wren', side: 'ours', size, weapons, ...stats })
  expect(reading.ok ? [] : reading.problems.map(describeProblem)).toEqual(problems)
})

test.each([
  ['d2', '1d2', [1, 2, 0, 1]],
  ['2d4 + 2', '2d4+2', [2, 4, 2, 1]],
  ['2d4−1', '2d4-1', [2, 4, -1, 1]],
  ['2d6 x 10', '2d6x10', [2, 6, 0, 10]],
  ['2D6×10', '2d6x10', [2, 6, 0, 10]],
  ['2d6 × 10', '2d6x10', [2, 6, 0, 10]],
  ['(3d4)*10', '3d4x10', [3, 4, 0, 10]],
  ['(2d4+2)X10', '(2d4+2)x10', [2, 4, 2, 10]],
  ['100d100', '100d100', [100, 100, 0, 1]],
])('the damage %s is %s', (typed, damage, [count, sides, plus, times]) => {
  expect(read({ ...gun, damage: typed })).toMatchObject({ damage })
  expect(parseDamage(damage)).toEqual({ count, sides, plus, times })
})

test.each(['d', '7', '0d6', '2d1', '2d6x0', '2d4+2x10', '(2d4', '2d4)', 'a2d4', '2d4 fire'])(
  '%j is no damage',
  (damage) => {
    expect(read({ ...gun, damage })).toEqual([
      `damage: "${damage}" is not a damage formula such as 2d4, 2d4+2 or 2d6x10`,
    ])
  },
)
