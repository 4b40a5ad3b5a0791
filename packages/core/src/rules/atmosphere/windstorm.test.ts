import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ADVANCE = { type: 'advance' }
const crew = [
  { id: 'pilot', role: 'pilot', skills: { piloting: 15 }, ranks: { piloting: 6 } },
  { id: 'engineer', role: 'engineer', skills: { engineering: 30 } },
]

const inWind = (hazard = {}, ship = {}, ...others) =>
  given({
    atmosphere: { hazards: [{ id: 'gale', kind: 'windstorm', severity: 'light', ...hazard }] },
    ships: [testShip({ speed: 7, maneuverability: 'average', crew, ...ship }), ...others],
  })
const fly = (path) => ({ type: 'fly', ship: 'kestrel', path })

test.each([
  ['light', 20, 3],
  ['moderate', 25, 4],
  ['severe', 30, 5],
])(
  'failing a %s wind at DC %i turns speed 7, turn distance 2 into 3 and %i',
  (severity, dc, turnDistance) => {
    const passed = inWind({ severity }).when(ADVANCE, { windstorm: dc - 15 })
    expect(passed.rolls('windstorm')).toMatchObject([{ dc, success: true, where: { hazard: 'gale' } }])
    expect(passed.status('kestrel')).toMatchObject({ speed: 7, turnDistance: 2 })

    const failed = inWind({ severity }).when(ADVANCE, { windstorm: dc - 16 })
    expect(failed.status('kestrel')).toMatchObject({ speed: 3, turnDistance })
    expect(failed.eventsOf('effect-began')).toMatchObject([{ rule: 'windstorm', cause: 1 }])
  },
)

test("speed is halved after an engineer's boost and before the pilot's multiplier", () => {
  const scene = inWind()
    .when({ type: 'divert', ship: 'kestrel', to: 'engines' })
    .when(ADVANCE, { windstorm: 1 })
  expect(scene.status('kestrel').speed).toBe(4)
  scene.when({ type: 'full-power', ship: 'kestrel' })
  expect(scene.refuses(fly('FFFFFFF')).code).toBe('illegal-path')
  expect(scene.when(fly('FFFFFF')).ship('kestrel').flown).toBe(6)
})

test('a failure lasts outside the storm until the round ends, but the drift does not', () => {
  const scene = inWind({ region: { hexes: [{ q: 0, r: 0 }] } })
    .when(ADVANCE, { windstorm: 1 })
    .when(fly('F'))
  expect(scene.rolls('wind-drift')).toEqual([])
  expect(scene.when(ADVANCE).status('kestrel').speed).toBe(3)
  expect(scene.when(ADVANCE).status('kestrel').speed).toBe(7)
})

test('a ship that flies into the storm drifts without a check', () => {
  const scene = inWind({ region: { hexes: [{ q: 0, r: -1 }] } }).when(ADVANCE)
  expect(scene.rolls('windstorm')).toEqual([])
  expect(scene.when(fly('F')).rolls('wind-drift')).toMatchObject([{ sides: 6, where: { hazard: 'gale' } }])
})

test.each([
  [1, { q: 1, r: -1 }],
  [2, { q: 1, r: 0 }],
  [3, { q: 0, r: 1 }],
  [4, { q: -1, r: 1 }],
  [5, { q: -1, r: 0 }],
  [6, { q: 0, r: -1 }],
])('a d6 of %i pushes a still ship that faces ne to %o', (face, position) => {
  const scene = inWind({}, { facing: 'ne' })
    .when(ADVANCE, { windstorm: 20 })
    .when(fly(''), { 'wind-drift': face })
  expect(scene.eventsOf('moved').at(-1)).toMatchObject({
    rule: 'wind-drift',
    cause: 3,
    position,
    facing: 'ne',
  })
})

test('an occupied hex cancels the push, whatever its layer, and the roll stays', () => {
  const other = testShip({ id: 'barge', position: { q: 0, r: -1 }, layer: 'space', crew: [] })
  const scene = inWind({}, {}, other).when(ADVANCE).when(fly(''), { 'wind-drift': 1 })
  expect(scene.ship('kestrel').position).toEqual({ q: 0, r: 0 })
  expect(scene.eventsOf('noted')).toMatchObject([
    { rule: 'wind-drift', cause: scene.rolls('wind-drift')[0].roll, note: 'Another ship blocks the drift' },
  ])
})

test('a ship blown against a hidden one finds it', () => {
  const scene = given({
    planet: { class: 'small', size: 8 },
    atmosphere: { hazards: [{ kind: 'windstorm', severity: 'light' }] },
    ships: [
      testShip({ layer: 'highest' }),
      testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -1 }, layer: 'ground', crew: [] }),
    ],
  })
    .when(ADVANCE)
    .when(fly(''), { 'wind-drift': 1 })
  expect(scene.ship('raider').effects).toMatchObject([{ kind: 'hidden', foundBy: ['players'] }])
})
