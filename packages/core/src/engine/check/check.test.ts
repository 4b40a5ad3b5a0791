import { describe, expect, test } from 'vitest'
import { bridge, crewOf, offers, officer, playTo } from '../../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const evade = { type: 'evade', ship }
const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
const reroll = { type: 'grant', ship, reroll: true, reason: 'a class feature' }
const inspired = (phase) => bridge(phase).when({ type: 'moving-speech', ship }, { 'moving-speech': 20 })
const jammed = () => {
  const scene = bridge('helm').when({ type: 'pass', ship })
  scene.when(
    { type: 'improve-countermeasures', ship: 'raider', target: ship },
    { 'improve-countermeasures': 20 },
  )
  return playTo(scene, 'gunnery')
}
const rerolls = (scene) => scene.ship(ship).effects.filter(({ keep }) => keep === 'retry')

test.each([
  [15, 1, true],
  [-5, 20, false],
])('a skill of %i with a natural %i succeeds: %s', (piloting, face, success) => {
  const scene = bridge('helm', { crew: crewOf({ pilot: { skills: { piloting } } }) }).when(evade, {
    evade: face,
  })
  expect(scene.rolls('evade')).toMatchObject([{ dc: 16, success }])
})

test.each([
  [30, 1, false, 'natural 1'],
  [30, 2, true, undefined],
  [-5, 19, false, undefined],
  [-5, 20, true, 'natural 20'],
])('a save at %i with a natural %i succeeds: %s', (reflex, face, success, automatic) => {
  const scene = bridge(
    'gunnery',
    {},
    { conditions: { powerCore: 'wrecked' }, crew: [officer('pilot', 'pilot', { skills: { reflex } })] },
  )
  scene
    .when(shoot, { gunnery: 20 })
    .when({ type: 'advance' }, { 'critical-system': 100, 'reflex-save': face })
  const [save] = scene.rolls('reflex-save')
  expect([save.success, save.automatic]).toEqual([success, automatic])
})

describe('rolling twice', () => {
  test.each([
    ['better', [7, 8], 1],
    ['better', [8, 7], 0],
    ['better', [8, 8], 0],
    ['worse', [8, 9], 0],
    ['worse', [9, 8], 1],
    ['worse', [8, 8], 0],
  ])(
    'keeping the %s of %j logs both, and the damage follows from the one that counts',
    (keep, gunnery, kept) => {
      const scene = (keep === 'better' ? inspired('gunnery') : jammed()).when(shoot, { gunnery })
      const rolls = scene.rolls('gunnery')
      expect(rolls).toMatchObject(
        gunnery.map((face, draw) => ({ faces: [face], keep, draw, roll: rolls[0].roll + draw })),
      )
      expect(rolls.map(({ discarded }) => discarded)).toEqual(kept ? [true, undefined] : [undefined, true])
      expect(scene.rolls('weapon-damage')).toMatchObject([{ cause: rolls[kept].roll }])
    },
  )

  test('spends one computer bonus on both', () => {
    const scene = bridge('helm', { computer: { bonus: 1, nodes: 2 } }).when(
      { type: 'moving-speech', ship },
      { 'moving-speech': 20 },
    )
    expect(scene.when({ ...evade, computer: true }, { evade: [1, 2] }).rolls('evade')).toMatchObject([
      { total: 12 },
      { total: 13 },
    ])
    expect(scene.ship(ship).spent).toEqual(['computer'])
  })
})

describe('a reroll', () => {
  test('is kept back while checks succeed', () => {
    const scene = bridge('helm').when(reroll)
    expect(offers(scene, 'evade')[0].check.chance).toBe(1 - (5 / 20) ** 2)
    expect(scene.when(evade, { evade: 6 }).rolls('evade')).toHaveLength(1)
    expect(rerolls(scene)).toHaveLength(1)
  })

  test('stands even if it is worse, and uses up one grant', () => {
    const scene = bridge('helm')
      .when(reroll)
      .when(reroll)
      .when(evade, { evade: [5, 1] })
    const [first, second] = scene.rolls('evade')
    expect([first.keep, first.discarded, second.keep, second.discarded]).toEqual([
      'retry',
      true,
      'retry',
      undefined,
    ])
    expect(scene.status(ship).ac).toBe(13)
    expect(scene.eventsOf('effect-ended')).toMatchObject([{ rule: 'grant', cause: second.roll }])
    expect(rerolls(scene)).toHaveLength(1)
  })

  test('is not used on a check that has no DC, or that is already rolled twice', () => {
    const scene = playTo(bridge('engineering').when(reroll), 'helm').when(
      { type: 'moving-speech', ship },
      { 'moving-speech': 20 },
    )
    expect(scene.when(evade, { evade: [1, 1] }).rolls('evade')).toHaveLength(2)
    expect(rerolls(scene)).toHaveLength(1)
  })

  test("is kept back while a quantum weapon's own will serve", () => {
    const weapons = [
      { id: 'laser', arc: 'forward', range: 'long', damage: '1d4', tracking: 1, quantum: true },
    ]
    const scene = playTo(bridge('gunnery', { weapons }).when(shoot, { gunnery: 10 }).when(reroll), 'helm', 2)
    scene
      .when({ type: 'pass', ship })
      .when({ type: 'pass', ship: 'raider' })
      .when({ type: 'advance' }, { gunnery: [1, 10] })
    expect(rerolls(scene)).toHaveLength(1)
  })
})
