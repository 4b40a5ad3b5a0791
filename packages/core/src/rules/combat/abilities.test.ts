import { parseScenario } from '@aerobrake/core'
import { narrate } from '@aerobrake/replay'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

function shot(weapon, face) {
  const scene = given({
    ships: [
      testShip({
        weapons: [{ id: 'gun', arc: 'forward', ...weapon }],
        crew: [{ id: 'gunner', role: 'gunner' }],
        orders: { glide: false },
      }),
      testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -2 }, crew: [] }),
    ],
  })
  while (scene.state.phase !== 'gunnery') scene.when({ type: 'advance' })
  return scene
    .when({ type: 'shoot', ship: 'kestrel', weapon: 'gun', target: 'raider' }, { gunnery: face })
    .when({ type: 'advance' })
}
const story = (log) =>
  narrate(log)
    .map(({ text }) => text)
    .join('\n')

test('a property with no known rule fires as a plain weapon, and a hit names it for the GM', () => {
  const scene = shot({ model: 'rotary-cannon' }, 15)
  expect(scene.eventsOf('damaged')).toHaveLength(1)
  expect(story(scene.encounter.log)).toContain("For the GM, as Kestrel's rotary cannon hits Raider: Torque.")
  expect(JSON.stringify(scene.encounter.as('raiders').log)).not.toContain('torque')
})

test('a miss names nothing', () => {
  expect(shot({ model: 'rotary-cannon' }, 14).eventsOf('noted')).toEqual([])
})

test("each of a weapon's abilities is named in full", () => {
  const told = story(
    shot({ model: 'coilgun', abilities: ['Cursed: the crew hears bells.', 'Loud'] }, 15).encounter.log,
  )
  expect(told).toContain('hits Raider: Cursed: the crew hears bells.\n')
  expect(told).toContain('hits Raider: Loud.')
})

test.each([
  ['Dormant', ['Dormant']],
  [
    ['Dormant', 'Fear: Will DC 22'],
    ['Dormant', 'Fear: Will DC 22'],
  ],
  [[{ Fear: 'Will DC 22' }], ['Fear: Will DC 22']],
  [
    [{ name: 'Fear', text: 'Will DC 22' }, { name: 'Dormant' }],
    ['Fear: Will DC 22', 'Dormant'],
  ],
  [{ Fear: 'Will DC 22', Slime: 'mends faster' }, ['Fear: Will DC 22', 'Slime: mends faster']],
])("a ship's abilities may be typed as %j", (abilities, stored) => {
  expect(parseScenario({ ships: [testShip({ abilities })] }).ships[0].abilities).toEqual(stored)
})

test('an ability that is not text is refused at its place', () => {
  expect(() => parseScenario({ ships: [testShip({ abilities: ['Dormant', ' '] })] })).toThrow(
    /abilities\[1\].*must say something/,
  )
})
