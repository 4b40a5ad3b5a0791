import { given, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const DICE = {
  diminutive: 3,
  tiny: 4,
  small: 5,
  medium: 6,
  large: 6,
  huge: 9,
  gargantuan: 12,
  colossal: 16,
  supercolossal: 20,
}

const crash = (ship = {}, script = {}, seed = 'crash') =>
  given(
    {
      planet: { class: 'small', size: 8, air: true },
      ships: [
        testShip({
          layer: 'lowest',
          aerodynamic: false,
          crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: 10 } }],
          ...ship,
        }),
      ],
    },
    { seed },
  )
    .when({ type: 'advance' })
    .when({ type: 'land', ship: 'kestrel' }, script)

const FOR_25 = [5, 4, 4, 4, 4, 4]

test.each(Object.entries(DICE))('a %s ship rolls %id6', (size, count) => {
  const [{ faces, sides }] = crash({ size }).rolls('crash-damage')
  expect([faces.length, sides]).toEqual([count, 6])
})

test('the damage passes shields, the Damage Threshold and DR, and adds no threshold criticals', () => {
  const scene = crash(
    { shields: 400, damageThreshold: 30, physicalDR: 5 },
    { 'crash-check': 14, 'crash-damage': FOR_25, 'crash-criticals': 1 },
  )
  expect(scene.eventsOf('rolled')).toMatchObject([
    { roll: 2, rule: 'crash-check', dc: 25, success: false },
    { roll: 3, rule: 'crash-damage', cause: 2 },
    { roll: 4, rule: 'crash-criticals', cause: 2, sides: 6 },
  ])
  expect(scene.eventsOf('damaged')).toEqual([
    { type: 'damaged', rule: 'crash', cause: 3, ship: 'kestrel', amount: 25, shields: 0, hull: 25 },
  ])
  expect(scene.ship('kestrel').effects).toMatchObject([{ rule: 'major-breach', cause: 4 }])
})

test('a total of 25 halves the damage', () => {
  const scene = crash({}, { 'crash-check': 15, 'crash-damage': FOR_25 })
  expect(scene.eventsOf('damaged')).toMatchObject([{ hull: 12, working: 'half of 25' }])
})

test.each([
  [14, 2, 1],
  [14, 6, 5],
  [15, 1, 0],
  [15, 3, 0],
  [15, 4, 1],
  [15, 6, 2],
])('a check of %i and a d6 of %i give the breach and %i more criticals', (check, die, more) => {
  const scene = crash({}, { 'crash-check': check, 'crash-criticals': die })
  expect(scene.rolls('critical-system').map(({ cause }) => cause)).toEqual(Array(more).fill(4))
})

test('a ship that the impact destroys rolls no more criticals', () => {
  const scene = crash({ hull: 10 }, { 'crash-check': 1, 'crash-damage': FOR_25, 'crash-criticals': 6 })
  expect(scene.ship('kestrel').status).toBe('destroyed')
  expect(scene.rolls('critical-system')).toEqual([])
})

test('a major breach can be neither held together nor patched', () => {
  const crew = [
    { id: 'pilot', role: 'pilot' },
    { id: 'engineer', role: 'engineer', skills: { engineering: 30 } },
  ]
  const scene = crash({ crew, conditions: { lifeSupport: 'glitching' } }, { 'crash-criticals': 1 })
  for (const type of ['hold-it-together', 'patch']) {
    scene.when({ type: 'wait', rounds: 1 })
    scene.encounter.dispatch({ type, ship: 'kestrel', system: 'lifeSupport', dice: [20] })
    expect(scene.status('kestrel').systems.lifeSupport).toBe('wrecked')
  }
})

test('a crash always leaves a major breach, and the ship on the ground in plain sight', () => {
  const ships = fc.record({
    size: fc.constantFrom(...Object.keys(DICE)),
    hull: fc.integer({ min: 1, max: 200 }),
  })
  fc.assert(
    fc.property(ships, fc.nat(), (ship, seed) => {
      const scene = crash(ship, {}, `seed ${seed}`)
      const { effects, layer } = scene.ship('kestrel')
      expect(effects.filter(({ rule }) => rule === 'major-breach' || rule === 'hiding')).toMatchObject([
        { rule: 'major-breach' },
      ])
      expect([layer, scene.status('kestrel').systems.lifeSupport]).toEqual(['ground', 'wrecked'])
    }),
  )
})
