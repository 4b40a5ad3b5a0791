import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ROUND = { type: 'wait', rounds: 1 }
const crew = [
  { id: 'pilot', role: 'pilot' },
  { id: 'suited', role: 'none', protected: true },
]

const irradiated = (ship, planet = {}) =>
  given({
    planet: { class: 'small', size: 8, air: false, radiation: 7, ...planet },
    ships: [testShip({ crew, ...ship })],
  })
const watch = (scene, rounds, look) => Array.from({ length: rounds }, () => look(scene.when(ROUND)))
const hull = (scene) => scene.ship('kestrel').hull
const doses = (scene) => scene.eventsOf('crew-exposed').filter(({ rule }) => rule === 'radiation')

test.each(['highest', 'ground'])(
  'in %s the hull takes the rating each minute, past all defences',
  (layer) => {
    const scene = irradiated({ layer, shields: 40, physicalDR: 5, damageThreshold: 10 })
    expect(watch(scene, 20, hull)).toEqual([...Array(9).fill(100), ...Array(10).fill(93), 86])
    expect(scene.eventsOf('damaged')).toMatchObject([{ rule: 'radiation', amount: 7 }])
    expect(doses(scene)).toEqual([])
  },
)

test('a ship in space takes nothing, however near', () => {
  expect(watch(irradiated({ layer: 'space' }), 10, hull)).toEqual(Array(10).fill(100))
})

test('through a major breach, crew on the ground take 1d6 + the rating each round', () => {
  const scene = irradiated({ layer: 'lowest', aerodynamic: false })
    .when({ type: 'advance' })
    .when({ type: 'land', ship: 'kestrel' }, { 'crash-criticals': 1 })
    .when(ROUND, { 'radiation-exposure': 4 })
  expect(scene.rolls('radiation-exposure')).toMatchObject([
    { roll: 5, crew: 'pilot', sides: 6, modifiers: [{ source: 'radiation', value: 7 }] },
  ])
  expect(doses(scene)).toMatchObject([{ cause: 5, crew: ['pilot'], to: 'radiation', damage: 11 }])
  expect(scene.rolls('caustic-exposure')).toEqual([])
})

test('aloft they take the rating each minute, and in space nothing', () => {
  const scene = irradiated({ layer: 'highest', size: 'diminutive' }, { air: true, caustic: 1 })
  expect(watch(scene, 10, doses)).toMatchObject([...Array(9).fill([]), [{ crew: ['pilot'], damage: 7 }]])
  expect(scene.rolls('radiation-exposure')).toEqual([])

  scene.when({ type: 'advance' }).when({ type: 'fly', ship: 'kestrel', path: '', layer: 'space' })
  expect(doses(scene.when(ROUND))).toEqual([])
})
