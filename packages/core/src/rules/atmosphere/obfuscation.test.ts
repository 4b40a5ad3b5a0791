import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const skills = { piloting: 10, computers: 10, gunnery: 10, engineering: 10 }
const crew = ['pilot', 'science-officer', 'gunner', 'engineer'].map((role) => ({
  id: role,
  role,
  skills,
  ranks: { computers: 12 },
}))

/** Kestrel is in the murk, and the raider just outside it. */
const inMurk = (severity = 'moderate', others = []) =>
  given({
    atmosphere: {
      hazards: [{ kind: 'obfuscation', severity, region: { hexes: [{ q: 0, r: 0 }] } }, ...others],
    },
    ships: [
      testShip({
        crew,
        shields: 40,
        weapons: [{ id: 'laser', arc: 'turret', range: 'short', damage: '1d4' }],
      }),
      testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -2 } }),
    ],
  })
const atHelm = (scene) =>
  scene.when({ type: 'advance' }, { 'kestrel/helm-order': 1, 'raider/helm-order': 20 })
const penalties = (rolls) =>
  rolls.map(({ modifiers }) => modifiers.find(({ source }) => source === 'obfuscation')?.value)

test.each([
  ['light', -1],
  ['moderate', -2],
  ['severe', -4],
])("%s obfuscation is %i on the helm order, by the roller's hex", (severity, penalty) => {
  expect(penalties(atHelm(inMurk(severity)).rolls('helm-order'))).toEqual([penalty, undefined])
})

test.each([
  [{ type: 'evade' }, -2],
  [{ type: 'scan', target: 'raider' }, -2],
  [{ type: 'target-system', target: 'raider', system: 'engines' }, -2],
  [{ type: 'lock-on', target: 'raider' }, -2],
  [{ type: 'improve-countermeasures', target: 'raider' }, -2],
  [{ type: 'balance' }, undefined],
])('%o takes %s', (command, penalty) => {
  const scene = atHelm(inMurk()).when({ ...command, ship: 'kestrel' })
  expect(penalties(scene.rolls(command.type))).toEqual([penalty])
})

test('gunnery takes it, and engineering does not', () => {
  const scene = inMurk().when({ type: 'divert', ship: 'kestrel', to: 'engines' })
  expect(penalties(scene.rolls('divert'))).toEqual([undefined])
  atHelm(scene)
    .when({ type: 'fly', ship: 'kestrel', path: '' })
    .when({ type: 'fly', ship: 'raider', path: '' })
    .when({ type: 'advance' })
    .when({ type: 'shoot', ship: 'kestrel', weapon: 'laser', target: 'raider' })
  expect(penalties(scene.rolls('gunnery'))).toEqual([-2])
})

test('against ice the pilot takes it, and the science officer does not', () => {
  const scene = inMurk('severe', [{ kind: 'ice-storm', severity: 'light' }]).when({ type: 'wait', rounds: 1 })
  expect(penalties([scene.rolls('ice-pilot')[0], scene.rolls('ice-science')[0]])).toEqual([-4, undefined])
})
