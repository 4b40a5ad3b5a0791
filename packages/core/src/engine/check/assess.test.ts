import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, duel, modifiersOf, offers, playTo } from '../../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const grant = (fields) => ({ type: 'grant', ship, reason: 'a class feature', ...fields })
const evade = { type: 'evade', ship }

test('different sources stack, each once, and the odds list what the roll does', () => {
  const scene = bridge(
    'engineering',
    {
      computer: { bonus: 3 },
      sensors: { range: 'short', modifier: 4 },
      modifiers: { computers: 1, piloting: 7 },
      conditions: { sensors: 'glitching', powerCore: 'malfunctioning' },
    },
    { position: { q: 0, r: -6 } },
  )
    .when({ type: 'divert', ship, to: 'science' }, { divert: 20 })
    .when({ type: 'encourage', ship, target: 'sci' }, { encourage: 20 })
    .when({ type: 'taunt', ship: 'raider', target: ship, phase: 'helm' }, { taunt: 20 })
  const [{ check }] = offers(playTo(scene, 'helm'), 'lock-on')
  const [roll] = scene
    .when({ type: 'lock-on', ship, target: 'raider', computer: true }, { 'lock-on': 6 })
    .rolls('lock-on')

  expect(roll.modifiers.map(({ source, value }) => [source, value])).toEqual([
    ['computers', 10],
    ['ship', 1],
    ['computer', 3],
    ['sensors', 4],
    ['range', -2],
    ['glitching sensors', -2],
    ['malfunctioning power core', -2],
    ['divert', 2],
    ['encourage', 2],
    ['taunt', -4],
  ])
  expect(roll.total).toBe(18)
  expect(check).toEqual({ bonus: 9, modifiers: roll.modifiers.toSpliced(2, 1), dc: 16, chance: 0.7 })
})

test('the same penalty from two enemies counts once, at its worst', () => {
  const [, raider] = duel()
  const rook = { ...raider, id: 'rook', side: 'traders', position: { q: 5, r: 0 } }
  const scene = bridge('helm', {}, {}, rook)
  for (const each of ['raider', 'rook'])
    scene.when({ type: 'taunt', ship: each, target: ship, phase: 'helm' }, { taunt: 20 })
  expect(offers(scene, 'balance')[0].check.bonus).toBe(8)
  expect(offers(scene, 'evade')[0].check.bonus).toBe(6)
})

test.each([
  [[2, 3], { grant: 5 }],
  [[2, -3], { grant: -1 }],
  [[2, -2], {}],
])('grants of %j add up, and are all used', (values, granted) => {
  const scene = bridge('helm')
  for (const modifier of values) scene.when(grant({ modifier }))
  expect(modifiersOf(scene.when(evade), 'evade')).toEqual({ piloting: 10, ...granted })
  expect(scene.eventsOf('effect-ended')).toHaveLength(2)
})

test("a house rule's modifier joins the rest, and of two from one source the stronger or earlier counts", () => {
  const rules = [2, -3, 3, 0].map((value) => () => ({ source: 'omen', value }))
  const scene = given(
    { ships: duel() },
    {
      houseRules: [
        { name: 'omens', version: '1', modifiers: rules },
        { name: 'none', version: '1' },
      ],
    },
  )
  expect(modifiersOf(scene.when({ type: 'divert', ship, to: 'engines' }), 'divert')).toEqual({
    engineering: 10,
    omen: -3,
  })
})

describe('a free attack', () => {
  /** Raider's turn comes second, and it flies through Kestrel's hex. */
  const crossed = (scene) =>
    scene.when({ type: 'fly', ship, path: '' }).when({ type: 'fly', ship: 'raider', path: 'FFFFF' })

  test.each([
    { type: 'demand', target: 'gun' },
    { type: 'encourage', target: 'gun' },
    { type: 'moving-speech' },
    { type: 'lock-on', target: 'raider' },
  ])('gains nothing from $type, and does not use it up', (command) => {
    const scene = crossed(bridge('helm').when({ ...command, ship }, { [command.type]: 20 }))
    expect(scene.rolls('gunnery')).toMatchObject([{ modifiers: [{ source: 'gunnery', value: 10 }] }])
    expect(scene.ship(ship).effects).toMatchObject([{ rule: command.type }])
  })

  test('still takes a grant and a taunt', () => {
    const scene = bridge('helm').when(grant({ crew: 'gun', modifier: 1 }))
    scene.when({ type: 'taunt', ship: 'raider', target: ship, phase: 'helm' }, { taunt: 20 })
    expect(modifiersOf(crossed(scene), 'gunnery')).toEqual({ gunnery: 10, taunt: -2, grant: 1 })
  })
})
