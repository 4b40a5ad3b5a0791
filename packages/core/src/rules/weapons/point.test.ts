import type { ShipInput } from '@aerobrake/events'
import type { Script } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import {
  ADVANCE,
  atGunnery,
  GUNNER,
  gun,
  kestrel,
  nextGunnery,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'

const net = (more = {}) => gun({ id: 'net', point: 8, ...more })
const launchers = [gun({ tracking: 12 }), gun({ id: 'second', tracking: 12 })]
const defended = (target: Partial<ShipInput>) =>
  atGunnery(
    kestrel({ weapons: launchers }),
    raider({ crew: [{ ...GUNNER, skills: { gunnery: 30 } }], weapons: [net()], ...target }),
  )
const attacked = (target: Partial<ShipInput>, script: Script = {}) =>
  defended(target).when(SHOOT, { gunnery: 15, ...script })

test.each([
  [14, 0],
  [13, 1],
])('%i + 8 against a projectile of speed 12 lets %i through', (die, hits) => {
  const scene = attacked({}, { 'point-defense': die })
  expect(scene.rolls('point-defense')).toMatchObject([
    {
      ship: 'raider',
      crew: 'gunner',
      weapon: 'net',
      dc: 22,
      modifiers: [{ source: 'point', value: 8 }],
      cause: scene.rolls('gunnery')[0]?.roll,
    },
  ])
  expect(scene.when(ADVANCE).eventsOf('damaged')).toHaveLength(hits)
})

test.each<[string, Partial<ShipInput>, number]>([
  ['a turret', { weapons: [net({ arc: 'turret' })] }, 1],
  ['two weapons', { weapons: [net(), net({ id: 'spare' })] }, 2],
  ['a malfunctioning arc', { conditions: { forwardWeapons: 'malfunctioning' } }, 1],
  ['a wrecked arc', { conditions: { forwardWeapons: 'wrecked' } }, 0],
  ['another arc', { weapons: [net({ arc: 'aft' })] }, 0],
  ['an ordinary weapon', { weapons: [gun()] }, 0],
  ['an empty magazine', { weapons: [net({ limitedFire: 0 })] }, 0],
  ['no gunner', { crew: [{ id: 'cook', role: 'none' }] }, 0],
  ['orders not to', { orders: { pointDefense: false } }, 0],
  ['a disabled ship', { currentHull: 0, speed: 0 }, 0],
])('shots with %s', (_, target, shots) => {
  expect(attacked(target, { 'point-defense': Array(shots).fill(1) }).rolls('point-defense')).toHaveLength(
    shots,
  )
})

test('a second weapon holds its fire once the first has hit', () => {
  const scene = attacked({ weapons: [net(), net({ id: 'spare' })] }, { 'point-defense': 20 })
  expect(scene.rolls('point-defense')).toHaveLength(1)
})

test('each weapon has one free shot a round, besides its own', () => {
  const shots = launchers.map(({ id = '' }) => ({ weapon: id, target: 'raider' }))
  const scene = defended({}).when(
    { type: 'fire-at-will', ship: 'kestrel', shots },
    { gunnery: [19, 19], 'weapon-damage': 1, 'point-defense': 20 },
  )
  expect(scene.rolls('point-defense')).toHaveLength(1)
  scene.when({ type: 'shoot', ship: 'raider', weapon: 'net', target: 'kestrel' }, { 'weapon-damage': 1 })
  expect(nextGunnery(scene).when(SHOOT, { gunnery: 15 }).rolls('point-defense')).toHaveLength(1)
})

test('the free shot counts against limited fire', () => {
  expect(attacked({ weapons: [net({ limitedFire: 3 })] }).ship('raider').counters).toEqual({ 'shots:net': 1 })
})

test('direct fire cannot be shot down', () => {
  const scene = atGunnery(kestrel(), raider({ crew: [GUNNER], weapons: [net()] })).when(SHOOT, {
    gunnery: 15,
  })
  expect(scene.rolls('point-defense')).toEqual([])
})
