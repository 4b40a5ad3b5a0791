import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { dealDamage } from '../../engine/damage/damage.ts'
import { atHelm, kestrel } from '../combat/skirmish.fixture.ts'
import { bridge, modifiersOf } from '../crew/bridge.fixture.ts'
import { ablativeArmor } from './ablative-armor.ts'
import { parsed, quadrants, story, struck } from './defences.fixture.ts'

const ARMOURED = { ablativeArmor: 40, criticalThreshold: 11 }

test.each([
  { damage: 18, die: 15, armor: 0, hull: 92, criticals: 0 },
  { damage: 18, die: 20, armor: 0, hull: 92, criticals: 1 },
  { damage: 22, die: 15, armor: 0, hull: 88, criticals: 1 },
  { damage: 10, die: 15, armor: 0, hull: 100, criticals: 0 },
  { damage: 7, die: 20, armor: 3, hull: 100, criticals: 1 },
])(
  '$damage damage on a natural $die into 10 points leaves $armor',
  ({ damage, die, armor, hull, criticals }) => {
    const scene = struck({}, ARMOURED, damage, {}, die)
    expect(scene.ship('raider')).toMatchObject({ hull, ablativeArmor: quadrants(armor, 10) })
    expect(scene.rolls('critical-system')).toHaveLength(criticals)
  },
)

test.each([
  [9, 10],
  [10, 4],
])('%i damage meets 4 SP and DT 5 first, and leaves %i', (damage, armor) => {
  const scene = struck({}, { ...ARMOURED, shields: 16, damageThreshold: 5 }, damage)
  expect(scene.ship('raider').ablativeArmor).toEqual(quadrants(armor, 10))
  expect(scene.eventsOf('ship-changed')).toHaveLength(armor < 10 ? 1 : 0)
})

test('it is told as one blow, and shown on the card', () => {
  const scene = struck({}, ARMOURED, 18)
  expect(story(scene)).toContain(
    "18 damage to the forward quadrant. Ablative armour stops 10 and the hull loses 8 (92 of 100 left). Raider's ablative armour is now 0 forward, 10 port, 10 starboard, 10 aft.",
  )
  expect(ablativeArmor.facts(scene.ship('raider'))).toEqual([
    'Ablative armour left: 0 forward, 10 port, 10 starboard, 10 aft',
  ])
  expect(ablativeArmor.facts(scene.ship('kestrel'))).toEqual([])
})

test('an enemy knows it as it does the shields', () => {
  const scene = bridge('helm', {}, ARMOURED)
  const known = () => scene.encounter.as('players').state.contacts.raider.defenses?.ablativeArmor
  expect(known()).toBeUndefined()
  scene.when({ type: 'scan', ship: 'kestrel', target: 'raider' }, { scan: 11 })
  expect(story(scene, 'players')).toContain('ablative armour 10 forward, 10 port, 10 starboard, 10 aft')
  scene.when({ type: 'set-ship', ship: 'raider', ablativeArmor: { aft: 3 }, reason: 'a patch' })
  expect(known()).toEqual(quadrants(10, 10, 10, 3))
  expect(story(scene)).toContain("The GM sets Raider's ablative armour to 3 aft.")
})

test('the GM cannot set it on a ship that has none', () => {
  const command = { type: 'set-ship', ship: 'kestrel', ablativeArmor: { aft: 3 }, reason: 'why not' }
  expect(atHelm(kestrel()).refuses(command).message).toBe('Kestrel has no ablative armour.')
})

test.each([
  [100, undefined],
  [104, -1],
  [quadrants(10, 10, 10, 9), -1],
  [quadrants(50, 20), -2],
])('%j on a hull of 100 gives Piloting %s', (armor, value) => {
  const scene = bridge('helm', { ablativeArmor: armor }).when({ type: 'evade', ship: 'kestrel' })
  expect(modifiersOf(scene, 'evade')['ablative-armor']).toBe(value)
  expect(
    modifiersOf(scene.when({ type: 'balance', ship: 'kestrel' }), 'balance')['ablative-armor'],
  ).toBeUndefined()
})

test.each([
  [40, 0, 0],
  [52, -1, 0],
  [100, -1, 0],
  [120, -2, 1],
  [200, -2, 1],
  [240, -2, 2],
  [400, -2, 2],
  [460, -3, 2],
  [520, -4, 2],
])('a total of %i adds %i to TL and %i to turn distance, unless they are printed', (total, tl, turn) => {
  const ship = { hull: 300, ablativeArmor: total }
  expect(parsed({ ...ship, tl: { base: 15 } })).toMatchObject({ tl: 15 + tl, turnDistance: 1 + turn })
  expect(parsed({ ...ship, turnDistance: 1 })).toMatchObject({ tl: 15, turnDistance: 1 })
})

test('it may total twice the hull', () => {
  expect(parsed({ ablativeArmor: 200 }).ablativeArmor).toEqual(quadrants(50))
  expect(() => parsed({ ablativeArmor: 201 })).toThrow(/ablativeArmor.*at most 200/)
})

const waitThrough = (blow, ship = {}, more = {}) => {
  const affect = (play, target) => void dealDamage(play, target, { rule: 'grit', ...blow })
  const houseRules = [{ name: 'grit', version: '1', steps: [{ step: 'helm-end', affect }], ...more }]
  return given({ ships: [testShip({ ...ARMOURED, ...ship })] }, { houseRules }).when({
    type: 'wait',
    rounds: 2,
  })
}

test('losing it ends a wait, as hull damage does', () => {
  expect(story(waitThrough({ amount: 3, quadrant: 'aft' }))).toContain('The wait ends early, because Kestrel')
  expect(story(waitThrough({ amount: 3, quadrant: 'aft' }, { currentHull: 0 }))).not.toContain('ends early')
})

test('damage that strikes no quadrant goes past it', () => {
  expect(waitThrough({ amount: 3 }).ship('kestrel')).toMatchObject({ hull: 97, ablativeArmor: quadrants(10) })
})

test('it takes only what other rules have left', () => {
  const scene = waitThrough({ amount: 7, quadrant: 'aft' }, {}, { absorbs: () => ({ amount: 5 }) })
  expect(scene.ship('kestrel').ablativeArmor).toEqual(quadrants(10, 10, 10, 8))
})
