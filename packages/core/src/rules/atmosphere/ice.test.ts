import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const CREW = [
  { id: 'pilot', role: 'pilot', skills: { piloting: 10 } },
  { id: 'science', role: 'science-officer', skills: { computers: 10 } },
  { id: 'engineer', role: 'engineer', skills: { engineering: 30 } },
]
const ROUND = { type: 'wait', rounds: 1 }
const CLEAR = { 'ice-pilot': 20, 'ice-science': 20 }

const inIce = (severity, ship = {}) =>
  given({
    atmosphere: { hazards: [{ id: 'sleet', kind: 'ice-storm', severity, layers: ['highest'] }] },
    ships: [testShip({ crew: CREW, ...ship })],
  })
const systems = (scene) => scene.status('kestrel').systems

test.each([
  ['light', 15],
  ['moderate', 20],
  ['severe', 25],
])('%s ice is DC %i for both checks', (severity, dc) => {
  expect(inIce(severity).when(ROUND).eventsOf('rolled').slice(1)).toMatchObject([
    { rule: 'ice-pilot', crew: 'pilot', skill: 'piloting', dc, where: { hazard: 'sleet' } },
    { rule: 'ice-science', crew: 'science', skill: 'computers', dc, where: { hazard: 'sleet' } },
  ])
})

test.each([
  [20, 'nominal'],
  [19, 'glitching'],
  [16, 'glitching'],
  [15, 'malfunctioning'],
  [11, 'malfunctioning'],
  [10, 'wrecked'],
])('a total of %i in moderate ice leaves the system %s', (total, condition) => {
  const crew = CREW.map((member) => ({ ...member, skills: {} }))
  const iced = (script) => systems(inIce('moderate', { crew }).when(ROUND, { ...CLEAR, ...script }))
  expect(iced({ 'ice-pilot': total })).toMatchObject({ engines: condition, sensors: 'nominal' })
  expect(iced({ 'ice-science': total })).toMatchObject({ engines: 'nominal', sensors: condition })
})

test('ice lasts until the next helm phase ends, even out of the storm', () => {
  const scene = inIce('moderate').when(ROUND, { ...CLEAR, 'ice-pilot': 9 })
  expect(scene.eventsOf('effect-began')).toMatchObject([{ rule: 'ice-storm', cause: 2 }])
  scene.when({ type: 'advance' }).when({ type: 'fly', ship: 'kestrel', path: '', layer: 'second' })
  expect(systems(scene).engines).toBe('glitching')
  expect(systems(scene.when({ type: 'advance' })).engines).toBe('nominal')
})

test('old ice clears before the new checks, so it never builds up', () => {
  const scene = inIce('moderate').when(ROUND, { ...CLEAR, 'ice-pilot': 5 })
  expect(systems(scene.when(ROUND, { ...CLEAR, 'ice-pilot': 9 })).engines).toBe('glitching')
})

test.each([
  ['glitching', 9, 'glitching'],
  ['glitching', 5, 'malfunctioning'],
  ['wrecked', 9, 'wrecked'],
])('over %s engines, a roll of %i counts as %s, and the thaw repairs nothing', (engines, face, worse) => {
  const scene = inIce('moderate', { conditions: { engines } }).when(ROUND, { ...CLEAR, 'ice-pilot': face })
  expect(systems(scene).engines).toBe(worse)
  expect(systems(scene.when(ROUND, CLEAR)).engines).toBe(engines)
})

test('hold it together works on ice, and a patch does not', () => {
  const iced = () =>
    inIce('moderate', { conditions: { engines: 'glitching' } }).when(ROUND, { ...CLEAR, 'ice-pilot': 5 })
  const repair = (type) => systems(iced().when({ type, ship: 'kestrel', system: 'engines' })).engines
  expect(repair('hold-it-together')).toBe('nominal')
  expect(repair('patch')).toBe('malfunctioning')
})

test('an empty seat rolls nothing and totals 0', () => {
  const scene = inIce('light', { crew: CREW.slice(0, 1) }).when(ROUND)
  expect(scene.rolls('ice-science')).toMatchObject([{ faces: [], total: 0, success: false }])
  expect(systems(scene).sensors).toBe('wrecked')
})

test('of several science officers the best rolls', () => {
  const crew = [
    ...CREW,
    { id: 'expert', role: 'science-officer', skills: { computers: 11 } },
    { id: 'passenger', role: 'none', skills: { computers: 20 } },
  ]
  expect(inIce('light', { crew }).when(ROUND).rolls('ice-science')).toMatchObject([{ crew: 'expert' }])
})
