import { given, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const ROUND = { type: 'wait', rounds: 1 }
const SIZES = [
  'diminutive',
  'tiny',
  'small',
  'medium',
  'large',
  'huge',
  'gargantuan',
  'colossal',
  'supercolossal',
]

const inAcid = (ship = {}, caustic = 3) =>
  given({ planet: { class: 'small', size: 8, caustic }, ships: [testShip({ layer: 'highest', ...ship })] })

/** What `look` sees after each of some rounds. */
const watch = (scene, rounds, look = () => undefined) =>
  Array.from({ length: rounds }, () => look(scene.when(ROUND)))
const lifeSupport = (scene) => scene.status('kestrel').systems.lifeSupport
const hull = (scene) => scene.ship('kestrel').hull
const roundIn = (scene, layer) =>
  scene.when({ type: 'advance' }).when({ type: 'fly', ship: 'kestrel', path: '', layer }).when(ROUND)

test('the hull loses 1 DR a round, and is breached in the round that the last goes', () => {
  const seen = watch(inAcid({ physicalDR: 2 }), 3, (scene) => [
    scene.ship('kestrel').physicalDR,
    lifeSupport(scene),
  ])
  expect(seen).toEqual([
    [1, 'nominal'],
    [0, 'glitching'],
    [0, 'glitching'],
  ])
})

test.each(SIZES.map((size, index) => [size, index + 1]))(
  "a %s ship's breach turns major after %i more rounds",
  (size, rounds) => {
    const scene = inAcid({ size })
    expect(watch(scene, rounds + 2, lifeSupport)).toEqual([
      ...Array(rounds).fill('glitching'),
      'wrecked',
      'wrecked',
    ])
    expect(scene.ship('kestrel').effects).toMatchObject([{ rule: 'major-breach' }])
  },
)

test('a minor breach begins once, and lies over real damage', () => {
  const scene = inAcid({ conditions: { lifeSupport: 'malfunctioning' } })
  expect(watch(scene, 2, () => scene.eventsOf('effect-began').map(({ rule }) => rule))).toEqual([
    ['minor-breach'],
    [],
  ])
  expect(lifeSupport(scene)).toBe('malfunctioning')
})

test('leaving cancels the timer but not the breach, and coming back restarts it', () => {
  const scene = inAcid({ size: 'tiny', physicalDR: 1 })
  watch(scene, 2)
  expect(lifeSupport(roundIn(scene, 'space'))).toBe('glitching')
  expect(scene.ship('kestrel').physicalDR).toBe(0)
  expect(lifeSupport(roundIn(scene, 'highest'))).toBe('glitching')
  expect(watch(scene, 2, lifeSupport)).toEqual(['glitching', 'wrecked'])
})

test('the damage comes every tenth round, past shields and the Damage Threshold', () => {
  const scene = inAcid({ layer: 'ground', shields: 40, damageThreshold: 10 })
  expect(watch(scene, 20, hull)).toEqual([...Array(9).fill(100), ...Array(10).fill(97), 94])
  expect(scene.eventsOf('damaged')).toEqual([
    { type: 'damaged', rule: 'caustic', ship: 'kestrel', amount: 3, shields: 0, hull: 3 },
  ])
})

test('the count pauses outside', () => {
  const scene = inAcid()
  watch(scene, 9)
  roundIn(scene, 'space')
  expect(watch(scene, 3, hull)).toEqual([100, 100, 100])
  expect(hull(roundIn(scene, 'highest'))).toBe(97)
})

test("the round's erosion comes before its damage", () => {
  const scene = inAcid({ physicalDR: 11 })
  watch(scene, 10)
  expect(scene.eventsOf('ship-changed')).toMatchObject([{ rule: 'caustic', set: { physicalDR: 1 } }])
  expect(scene.eventsOf('damaged')).toMatchObject([{ hull: 2, working: '3 - DR 1' }])
})

test.each([
  [0, 97],
  [2, 99],
  [5, 100],
])('a proofed hull keeps its DR %i, never breaches, and is at %i after a minute', (physicalDR, left) => {
  const scene = inAcid({ physicalDR, causticProofed: true })
  watch(scene, 10)
  expect(scene.ship('kestrel')).toMatchObject({ physicalDR, hull: left, effects: [] })
})

test('a major breach exposes each unprotected crew member to Cd6 a round, while the ship stays', () => {
  const crew = [
    { id: 'pilot', role: 'pilot' },
    { id: 'suited', role: 'none', protected: true },
    { id: 'android', role: 'none', breathes: false },
  ]
  const scene = inAcid({ size: 'diminutive', crew }, 2).when(ROUND)
  expect(scene.eventsOf('crew-exposed')).toEqual([])

  scene.when(ROUND, { 'caustic-exposure': [1, 2, 5, 6] })
  expect(scene.rolls('caustic-exposure')).toMatchObject([
    { roll: 3, crew: 'pilot', sides: 6 },
    { roll: 4, crew: 'android', sides: 6 },
  ])
  expect(scene.eventsOf('crew-exposed')).toMatchObject([
    { rule: 'caustic', cause: 3, crew: ['pilot'], to: 'acid and smothering', damage: 3 },
    { rule: 'caustic', cause: 4, crew: ['android'], to: 'acid', damage: 11 },
  ])
  expect(roundIn(scene, 'space').eventsOf('crew-exposed')).toEqual([])
})

test('DR falls by 1 for each round in the acid, never rises and never goes below 0', () => {
  const layers = fc.array(fc.constantFrom('space', 'highest'), { maxLength: 10 })
  fc.assert(
    fc.property(fc.nat(6), layers, (physicalDR, route) => {
      const scene = inAcid({ physicalDR })
      route.forEach((layer, index) => {
        const inside = route.slice(0, index + 1).filter((each) => each === 'highest').length
        expect(roundIn(scene, layer).ship('kestrel').physicalDR).toBe(Math.max(0, physicalDR - inside))
      })
    }),
    { numRuns: 20 },
  )
})
