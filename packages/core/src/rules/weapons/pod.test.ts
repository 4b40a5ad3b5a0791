import { expect, test } from 'vitest'
import { ADVANCE, at, GUNNER, gun, SHOOT } from '../combat/skirmish.fixture.ts'
import { playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { cardOf, effectsUnder, graze, gunfight, story, waysFor } from './gunfight.fixture.ts'

const RETURN_FIRE = { ...SHOOT, ship: 'raider', target: 'kestrel', weapon: 'pod' } as const
const pod = (changes = {}) => gun({ id: 'pod', pod: true, limitedFire: 3, damage: '3d8', ...changes })
const against = (enemy = {}) => gunfight({}, {}, { crew: [GUNNER], weapons: [pod()], ...enemy })
const critical = (scene, system = 50) =>
  scene.when(SHOOT, { gunnery: 20, 'weapon-damage': 1 }).when(ADVANCE, { 'critical-system': system })
const blasts = (scene) => scene.eventsOf('damaged').filter(({ rule }) => rule === 'pod')

test('hull damage in its quadrant wrecks it, and no other weapon', () => {
  const scene = playTo(graze(against({ weapons: [pod(), gun()] })), 'gunnery')
  expect(refusalOf(scene, RETURN_FIRE)).toBe('cannot-act: The pod is wrecked.')
  expect(waysFor(scene, 'raider', 'shoot')).toHaveLength(1)
  expect(effectsUnder(graze(scene), 'raider', 'pod')).toHaveLength(1)
  expect(story(scene)).toContain("Raider's pod is wrecked.")
  expect(cardOf(scene, 'raider')).toEqual(['Pod wrecked'])
})

test('each pod is wrecked by itself', () => {
  const scene = graze(against({ weapons: [pod(), pod({ id: 'other', arc: 'aft' })] }))
  scene.when({ type: 'set-ship', ship: 'kestrel', position: at(0, -6), reason: 'Astern' })
  expect(waysFor(playTo(scene, 'gunnery'), 'raider', 'shoot')).toHaveLength(1)
})

test.each([[{ shields: 40 }], [{ facing: 'n' }]])('a hit on a ship with %j leaves it working', (enemy) => {
  expect(effectsUnder(graze(against(enemy)), 'raider', 'pod')).toEqual([])
})

test.each([
  [{}, 0, [9]],
  [{}, 1, [6]],
  [{ damage: '(2d8+1)x10', limitedFire: 1 }, 0, [30]],
  [{ limitedFire: 1 }, 1, []],
  [{ emp: true }, 0, []],
])('a weapons critical on a pod with %j, fired %i times, deals %j', (changes, fired, amounts) => {
  const scene = against({
    facing: 's',
    hull: 500,
    shields: { forward: 0, port: 9, starboard: 9, aft: 9 },
    weapons: [pod(changes)],
  })
  if (fired) scene.when(RETURN_FIRE, { gunnery: 1 })
  expect(blasts(critical(scene)).map(({ hull }) => hull)).toEqual(amounts)
  expect(effectsUnder(scene, 'raider', 'pod')).toMatchObject([{ choice: 'destroyed' }])
})

test('a wrecked pod still explodes, but only once', () => {
  const scene = critical(playTo(graze(against()), 'gunnery'))
  expect(blasts(scene)).toHaveLength(1)
  expect(story(scene)).toContain("Raider's pod is destroyed.")
  expect(refusalOf(playTo(scene, 'gunnery'), RETURN_FIRE)).toBe('cannot-act: The pod is destroyed.')
  expect(blasts(critical(scene))).toEqual([])
})

test('a critical elsewhere does not set it off', () => {
  expect(blasts(critical(against(), 70))).toEqual([])
})
