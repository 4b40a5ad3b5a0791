import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const helmEnd = (severity, script, ship = {}) =>
  given({
    atmosphere: { hazards: [{ id: 'squall', kind: 'electric-storm', severity }] },
    ships: [testShip({ crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: 10 } }], ...ship })],
  })
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path: '' })
    .when({ type: 'advance' }, script)

const HIT = { 'lightning-strike': 1, 'lightning-dodge': 1, 'lightning-damage': 4, 'lightning-quadrant': 1 }

test.each([
  ['light', 25, 18],
  ['moderate', 50, 23],
  ['severe', 75, 28],
])('a %s storm strikes on %i or less, and is dodged at DC %i', (severity, chance, dc) => {
  const missed = helmEnd(severity, { 'lightning-strike': chance + 1 })
  expect(missed.eventsOf('rolled')).toMatchObject([{ sides: 100, chance, success: false }])

  const dodged = helmEnd(severity, { 'lightning-strike': chance, 'lightning-dodge': dc - 10 })
  expect(dodged.eventsOf('rolled')).toMatchObject([{ success: true }, { dc, total: dc, success: true }])
  expect(dodged.eventsOf('damaged')).toEqual([])

  const struck = helmEnd(severity, { ...HIT, 'lightning-strike': chance, 'lightning-dodge': dc - 11 })
  expect(struck.eventsOf('damaged')).toHaveLength(1)
})

test.each([
  [1, 'forward'],
  [2, 'port'],
  [3, 'starboard'],
  [4, 'aft'],
])('a d4 of %i strikes the %s quadrant', (face, quadrant) => {
  const scene = helmEnd('light', { ...HIT, 'lightning-quadrant': face })
  expect(scene.eventsOf('damaged')).toMatchObject([{ quadrant }])
})

test('each link names its cause and the storm', () => {
  const scene = helmEnd('moderate', HIT)
  const where = { hazard: 'squall', position: { q: 0, r: 0 }, layer: 'highest' }
  expect(scene.eventsOf('rolled')).toMatchObject([
    { roll: 2, rule: 'lightning-strike', where },
    { roll: 3, rule: 'lightning-dodge', cause: 2, crew: 'pilot', skill: 'piloting', where },
    { roll: 4, rule: 'lightning-damage', cause: 3, sides: 6, faces: [4], where },
    { roll: 5, rule: 'lightning-quadrant', cause: 4, sides: 4, where },
  ])
  expect(scene.eventsOf('damaged')).toMatchObject([
    { rule: 'electric-storm', cause: 5, amount: 16, working: '4 x tier 4', hull: 16 },
  ])
})

test.each([
  [6, 0],
  [5, 6],
])('16 damage through 10 shields and Damage Threshold %i leaves %i for the hull', (damageThreshold, hull) => {
  const scene = helmEnd('light', HIT, { shields: 40, damageThreshold })
  expect(scene.eventsOf('damaged')).toMatchObject([{ shields: 10, hull }])
})

test('the least damage is 1', () => {
  const scene = helmEnd('light', { ...HIT, 'lightning-damage': 3 }, { tier: '1/4' })
  expect(scene.eventsOf('damaged')).toMatchObject([{ amount: 1 }])
})

test('a natural 20 or 1 means nothing', () => {
  const dodge = (severity, piloting, face) =>
    helmEnd(
      severity,
      { 'lightning-strike': 1, 'lightning-dodge': face },
      { crew: [{ id: 'pilot', role: 'pilot', skills: { piloting } }] },
    ).rolls('lightning-dodge')
  expect(dodge('severe', 0, 20)).toMatchObject([{ success: false }])
  expect(dodge('light', 17, 1)).toMatchObject([{ success: true }])
})

test('critical damage does not touch the dodge', () => {
  const conditions = { engines: 'wrecked', powerCore: 'wrecked' }
  const scene = helmEnd('light', { 'lightning-strike': 1, 'lightning-dodge': 8 }, { conditions })
  expect(scene.rolls('lightning-dodge')).toMatchObject([{ total: 18, success: true }])
})

test('tumult and obfuscation both appear in the dodge', () => {
  const scene = given({
    planet: { class: 'small', size: 8, tumult: 3 },
    atmosphere: {
      hazards: [
        { kind: 'electric-storm', severity: 'moderate' },
        { kind: 'obfuscation', severity: 'moderate' },
      ],
    },
    ships: [testShip({ layer: 'third', crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: 12 } }] })],
  }).when({ type: 'wait', rounds: 1 }, { 'lightning-strike': 50, 'lightning-dodge': 16 })

  const modifiers = [
    { source: 'piloting', value: 12 },
    { source: 'obfuscation', value: -2 },
    { source: 'tumult', value: -3 },
  ]
  expect(scene.rolls('lightning-dodge')).toMatchObject([{ modifiers, total: 23, success: true }])
})
