import { describe, expect, test } from 'vitest'
import { ADVANCE, fly, gun, SHOOT } from '../combat/skirmish.fixture.ts'
import { modifiersOf, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { crew, effectsUnder, graze, gunfight, story, turnOf, waysFor } from './gunfight.fixture.ts'

const RETURN_FIRE = { ...SHOOT, ship: 'raider', target: 'kestrel' } as const
const CREWED = { crew: crew('pilot', 'engineer', 'science-officer', 'gunner'), weapons: [gun()] }

describe('immobilize', () => {
  const BREAK = { type: 'break-stasis', ship: 'raider' } as const
  const frozen = (face = 1) =>
    graze(gunfight({ immobilize: true }, { tier: 2 }, { ...CREWED, shields: 40 }), {
      'immobilize-duration': face,
    })

  test('through shields, it stops moves, turns and stunts', () => {
    const scene = turnOf(frozen(), 'raider')
    for (const command of [
      fly('F', 'raider'),
      { type: 'turn-in-place', ship: 'raider' },
      { type: 'evade', ship: 'raider' },
    ] as const)
      expect(refusalOf(scene, command)).toBe('cannot-act: Raider is immobilized.')
    expect(story(scene, 'pirates')).toContain('Stasis grips Raider for 2 rounds')
  })

  test.each([
    [1, 3],
    [4, 6],
  ])('on a %i it lasts through round %i', (face, last) => {
    const scene = playTo(frozen(face), 'gunnery', last)
    expect(effectsUnder(scene, 'raider', 'immobilize')).toHaveLength(1)
    expect(turnOf(scene.when(ADVANCE), 'raider').when(fly('F', 'raider')).ship('raider').flown).toBe(1)
    expect(story(scene)).toContain('A stasis on Raider ends.')
  })

  test.each([
    [13, 0],
    [12, 1],
  ])("an engineer's %i against a tier 2 attacker", (face, left) => {
    const scene = frozen().when(BREAK, { 'break-stasis': face })
    expect(effectsUnder(scene, 'raider', 'immobilize')).toHaveLength(left)
    expect(story(scene, 'pirates')).toContain('tries to break the stasis')
    expect(story(scene, 'pirates')).not.toContain('DC 13')
  })

  test('a ship that can move has no stasis to break', () => {
    expect(refusalOf(gunfight({}, {}, CREWED).when(ADVANCE), BREAK)).toBe(
      'cannot-act: Break stasis needs an immobilized ship.',
    )
  })

  test.each([
    [0, 1],
    [40, 0],
  ])(
    'with EMP, against %i shields, it scrambles %i system, which breaking the stasis leaves',
    (shields, scrambled) => {
      const scene = gunfight({ immobilize: true, emp: true }, {}, { ...CREWED, shields }).when(SHOOT, {
        gunnery: 15,
      })
      scene.when(ADVANCE, scrambled ? { 'emp-system': 1 } : {})
      expect(effectsUnder(scene, 'raider', 'immobilize')).toHaveLength(1)
      expect(scene.when(BREAK, { 'break-stasis': 20 }).ship('raider').effects).toHaveLength(scrambled)
    },
  )
})

describe('scatterscan', () => {
  const CLEAR = { type: 'clear-static', ship: 'raider' } as const
  const scattered = (face = 4) =>
    graze(gunfight({ scatterscan: true }, { tier: 2 }, CREWED), { 'scatterscan-duration': face })

  test.each([
    ['light', 'medium', 1],
    ['light', 'large', 0],
    ['heavy', 'huge', 1],
    ['heavy', 'gargantuan', 0],
    ['capital', 'supercolossal', 1],
  ] as const)('a %s weapon against a %s ship', (weaponClass, size, marks) => {
    const scene = graze(gunfight({ scatterscan: true, class: weaponClass }, { size: 'huge' }, { size }))
    expect(effectsUnder(scene, 'raider', 'scatterscan')).toHaveLength(marks)
  })

  test('it hampers attacks and sensors, and nothing else', () => {
    const scene = turnOf(scattered(), 'raider')
    const penalties = (type) => waysFor(scene, 'raider', type)[0]?.check?.modifiers
    expect([penalties('scan'), penalties('evade')]).toEqual([[{ source: 'scatterscan', value: -2 }], []])
    expect(modifiersOf(playTo(scene, 'gunnery').when(RETURN_FIRE, { gunnery: 1 }), 'gunnery')).toEqual({
      scatterscan: -2,
    })
    expect(story(scene, 'pirates')).toContain('Static gives Raider -2 on attacks and sensors for 4 rounds')
  })

  test.each([
    [3, { scatterscan: -4 }],
    [4, { scatterscan: -2 }],
    [5, {}],
  ])('two hits of 2 rounds each stack: round %i', (round, modifiers) => {
    const scene = graze(playTo(scattered(2), 'gunnery'), { 'scatterscan-duration': 2 })
    expect(modifiersOf(playTo(scene, 'gunnery', round).when(RETURN_FIRE), 'gunnery')).toEqual(modifiers)
  })

  test.each([
    [15, 0],
    [14, 1],
  ])("a science officer's %i, less the penalty, against a tier 2 attacker", (face, left) => {
    const scene = playTo(scattered(), 'helm').when(CLEAR, { 'clear-static': face })
    expect(effectsUnder(scene, 'raider', 'scatterscan')).toHaveLength(left)
    expect(story(scene)).toContain('tries to clear the static')
  })
})

describe('numbing', () => {
  const member = (id: string, changes = {}) => ({
    id,
    role: 'gunner' as const,
    skills: { fortitude: 2 },
    ...changes,
  })
  const numbed = (script, enemy = {}) =>
    graze(
      gunfight({ numbing: true }, { tier: 2 }, { weapons: [gun()], crew: [member('ash')], ...enemy }),
      script,
    )

  test.each([
    [10, 2, { numbing: -2 }],
    [10, 4, { numbing: -2 }],
    [10, 5, {}],
    [11, 2, {}],
  ])('after a save of %i + 2 against a tier 2 attacker, round %i', (face, round, modifiers) => {
    const scene = numbed({ 'numbing-save': face, 'numbing-duration': face < 11 ? 3 : [] })
    expect(scene.eventsOf('crew-exposed')).toEqual([])
    expect(modifiersOf(playTo(scene, 'gunnery', round).when(RETURN_FIRE), 'gunnery')).toEqual(modifiers)
  })

  test('each member saves alone, and those with no bonus listed are left to the GM', () => {
    const members = [
      member('ash'),
      member('bo', { skills: { fortitude: 30 } }),
      member('cy'),
      member('di', { skills: {} }),
      member('ed', { protected: true }),
    ]
    const scene = numbed(
      { 'numbing-save': [2, 1, 20], 'numbing-duration': [1, 2] },
      { crew: members, weapons: ['a', 'b', 'c', 'd', 'e'].map((id) => gun({ id })) },
    )
    expect(effectsUnder(scene, 'raider', 'numbing').map(({ on }) => on)).toEqual([
      { crew: 'ash', only: 'actions' },
      { crew: 'bo', only: 'actions' },
    ])
    expect(scene.eventsOf('crew-exposed')).toMatchObject([{ ship: 'raider', crew: ['di'], to: 'numbing' }])
    expect(story(scene)).toContain('For the GM: Fortitude, DC 13, or -2 on actions for 1d3 rounds.')
    expect(story(scene, 'players')).not.toContain('Fortitude')
    expect(story(scene, 'pirates')).toContain('Ash fights off a numbing cold.')
    expect(story(scene, 'pirates')).not.toContain('DC 13')
  })

  test('shields keep it out', () => {
    expect(numbed({}, { shields: 40 }).rolls('numbing-save')).toEqual([])
  })
})
