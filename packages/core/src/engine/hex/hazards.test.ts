import { given, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hazardAt } from './hazards.ts'

const AIR = ['highest', 'second', 'third', 'fourth', 'lowest']
const SEVERITIES = ['light', 'moderate', 'severe']
const wind = (id, more = {}) => ({ id, kind: 'windstorm', severity: 'light', ...more })

const windAt = (hazards, q, r, layer = 'highest') =>
  hazardAt({ atmosphere: { hazards } }, 'windstorm', { position: { q, r }, layer })?.id

test('with no region or layers a hazard is everywhere but space', () => {
  const found = ['space', ...AIR, 'ground'].map((layer) => windAt([wind('gale')], -900, 77, layer))
  expect(found).toEqual([undefined, 'gale', 'gale', 'gale', 'gale', 'gale', 'gale'])
})

test('the ground counts as the lowest layer', () => {
  const hazards = [wind('low', { layers: ['lowest'] }), wind('high', { layers: ['highest', 'second'] })]
  const found = [...AIR, 'ground'].map((layer) => windAt(hazards, 0, 0, layer))
  expect(found).toEqual(['high', 'high', undefined, undefined, 'low', 'low'])
})

test('a region reaches exactly its radius, or its listed hexes', () => {
  const hazards = [
    wind('disc', { region: { center: { q: 0, r: -6 }, radius: 2 } }),
    wind('list', { region: { hexes: [{ q: 5, r: 5 }] } }),
  ]
  expect([windAt(hazards, 2, -8), windAt(hazards, 2, -5)]).toEqual(['disc', undefined])
  expect([windAt(hazards, 5, 5), windAt(hazards, 5, 6)]).toEqual(['list', undefined])
})

test('overlapping hazards of one kind apply once, at their worst, and different kinds all apply', () => {
  const hazards = [
    wind('breeze'),
    wind('gale', { severity: 'severe' }),
    wind('gust', { severity: 'moderate' }),
    { id: 'sleet', kind: 'ice-storm', severity: 'light' },
  ]
  const scene = given({ atmosphere: { hazards }, ships: [testShip()] }).when({ type: 'wait', rounds: 1 })
  expect(scene.rolls('windstorm')).toMatchObject([{ dc: 30, where: { hazard: 'gale' } }])
  expect(scene.rolls('ice-pilot')).toMatchObject([{ dc: 15, where: { hazard: 'sleet' } }])
})

test('the weather that the GM adds and removes counts at once', () => {
  const scene = given({ atmosphere: { hazards: [wind('breeze')] }, ships: [testShip()] })
  const blowing = () => scene.when({ type: 'wait', rounds: 1 }).rolls('windstorm')[0].where.hazard
  expect(blowing()).toBe('breeze')
  scene.when({ type: 'add-hazard', hazard: wind('gale', { severity: 'severe' }), reason: 'A front' })
  expect(blowing()).toBe('gale')
  scene.when({ type: 'remove-hazard', hazard: 'gale', reason: 'It passes' })
  expect(blowing()).toBe('breeze')
})

test('a landed ship skips wind, lightning and ice', () => {
  const hazards = ['windstorm', 'electric-storm', 'ice-storm'].map((kind) => ({ kind, severity: 'severe' }))
  const scene = given({
    planet: { class: 'small', size: 8 },
    atmosphere: { hazards },
    ships: [testShip({ layer: 'ground' })],
  }).when({ type: 'wait', rounds: 1 })
  expect(scene.eventsOf('rolled').map(({ rule }) => rule)).toEqual(['helm-order'])
})

test('the index of sectors agrees with a plain search', () => {
  const coordinate = fc.integer({ min: -18, max: 18 })
  const hex = fc.record({ q: coordinate, r: coordinate })
  const hazard = fc.record(
    {
      kind: fc.constantFrom('windstorm', 'windstorm', 'ice-storm'),
      severity: fc.constantFrom(...SEVERITIES),
      region: fc.oneof(
        fc.record({ center: hex, radius: fc.nat(12) }),
        fc.record({ hexes: fc.array(hex, { maxLength: 60, size: 'max' }) }),
      ),
      layers: fc.subarray(AIR, { minLength: 3 }),
    },
    { requiredKeys: ['kind', 'severity', 'region'] },
  )
  const apart = (a, q, r) => (Math.abs(a.q - q) + Math.abs(a.r - r) + Math.abs(a.q + a.r - q - r)) / 2
  const covers = ({ center, radius, hexes }, q, r) =>
    center ? apart(center, q, r) <= radius : hexes.some((listed) => apart(listed, q, r) === 0)
  const map = Array.from({ length: 41 ** 2 }, (_, n) => [(n % 41) - 20, Math.floor(n / 41) - 20])

  fc.assert(
    fc.property(fc.array(hazard, { maxLength: 8 }), fc.constantFrom(...AIR), (unnamed, layer) => {
      const hazards = unnamed.map((each, index) => ({ ...each, id: `h${index}` }))
      const worstFirst = hazards
        .filter(({ kind, layers = AIR }) => kind === 'windstorm' && layers.includes(layer))
        .toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity))
      expect(map.map(([q, r]) => windAt(hazards, q, r, layer))).toEqual(
        map.map(([q, r]) => worstFirst.find(({ region }) => covers(region, q, r))?.id),
      )
    }),
  )
})
