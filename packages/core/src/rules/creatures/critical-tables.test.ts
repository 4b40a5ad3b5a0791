import { BOOK, factsOf, parseScenario } from '@aerobrake/core'
import { explain } from '@aerobrake/replay'
import { describe, expect, test } from 'vitest'
import { ADVANCE, GUNNER, gun, PILOT } from '../combat/skirmish.fixture.ts'
import {
  AT_MAW,
  BITE,
  bite,
  critical,
  facing,
  faults,
  lands,
  maw,
  offered,
  prey,
  story,
  toGunnery,
  toNextRound,
  toTurn,
} from './beast.fixture.ts'

const row = (upTo, name, effect, more) => ({ upTo, name, effect, ...more })
const TELELITH = [
  row(30, 'Arms', 'gunner'),
  row(60, 'Fins', 'pilot', { weapons: ['spit'] }),
  row(90, 'Core', 'engineer', { also: ['science-officer'] }),
  row(100, 'Nerve cord', 'all'),
]
const tabled = (criticalTable, conditions, creature) =>
  facing(prey(), maw(creature, { criticalTable, conditions }))
const bonusOf = (scene, type, fits = () => true) =>
  offered(scene, type).find(({ command }) => fits(command))?.check.bonus

describe('the default table', () => {
  test.each([
    [1, 'forwardWeapons'],
    [30, 'forwardWeapons'],
    [31, 'part-propulsion'],
    [60, 'part-propulsion'],
    [61, 'part-heart'],
    [90, 'part-heart'],
  ])('%i strikes %s', (percent, system) => {
    expect(critical(tabled(), percent).ship('maw').conditions).toEqual({ [system]: 'glitching' })
  })

  test('a part is called by its name, and an engineer patches it', () => {
    const scene = critical(tabled(), 61)
    expect(story(scene)).toContain("Maw's heart is now glitching.")
    expect(story(scene, 'players')).not.toContain('heart')
    expect(scene.status('maw').systems['part-heart']).toBe('glitching')
    expect(scene.ship('maw').effects).toEqual([])
    expect(factsOf(BOOK, scene.ship('maw'))).toEqual([])
    scene.when({ type: 'patch', ship: 'maw', system: 'part-heart' }, { patch: 20 })
    expect(scene.status('maw').systems['part-heart']).toBe('nominal')
    expect(story(scene)).toContain('works on a patch for the heart')
    expect(faults(scene)).toEqual([])
  })

  test('its rows are the list for target system', () => {
    const crew = [PILOT, GUNNER, { id: 'sage', role: 'science-officer' }]
    const scene = toTurn(facing(prey({ crew }), maw()), 'kestrel')
    const order = { type: 'target-system', ship: 'kestrel', target: 'maw' }
    expect(offered(scene, order.type, 'kestrel').map(({ command }) => command.system)).toEqual([
      'weapons',
      'part-propulsion',
      'part-heart',
      'part-brain',
    ])
    expect(scene.refuses({ ...order, system: 'part-hart' }).message).toContain('did you mean "part-heart"')
    lands(scene.when({ ...order, system: 'part-heart' }, { 'target-system': 20 }), AT_MAW, 1)
    expect(scene.ship('maw').conditions).toEqual({ 'part-heart': 'glitching' })
    expect(faults(scene)).toEqual([])
  })

  test('an EMP passes over a row that takes no condition', () => {
    const scene = toGunnery(facing(prey({ weapons: [gun({ emp: true })] }), maw()))
    scene.when(AT_MAW, { gunnery: 19 }).when(ADVANCE, { 'emp-system': 95 })
    expect(scene.ship('maw').effects).toEqual([])
  })
})

describe('a daze', () => {
  test.each([91, 100])(
    '%i leaves no condition, and each action next round fails on 25 or less',
    (percent) => {
      const scene = critical(tabled(), percent, { 'dazed-action': [25, 26, 1, 100] })
      expect(scene.ship('maw').conditions).toEqual({})
      expect(scene.ship('maw').deeds.map(({ crew }) => crew)).toEqual(['pilot', 'engineer'])
      expect(scene.refuses({ type: 'divert', ship: 'maw', to: 'engines' }).message).toContain('already acted')
      const told = story(scene)
      expect(told).toContain('Maw will be dazed next round.')
      expect(told).toContain('Maw is dazed, and loses the action of the pilot')
      expect(told).toContain('The gunner of Maw shakes off the daze')
      expect(told).not.toContain('acts (')

      toTurn(scene, 'maw')
      expect(offered(scene, 'evade')).toEqual([])
      expect(scene.when({ type: 'fly', ship: 'maw', path: 'FF' }).ship('maw').flown).toBe(2)
      expect(toNextRound(scene).rolls('dazed-action')).toEqual([])
      expect(faults(scene)).toEqual([])
    },
  )

  test('a ship that is out of action rolls for none', () => {
    const ships = [
      prey(),
      maw({}, { creature: false, crew: [PILOT], hull: 1, criticalTable: [row(100, 'Brain', 'daze')] }),
      maw({}, { id: 'mate', position: { q: 9, r: 9 } }),
    ]
    expect(critical(facing(...ships), 50).rolls('dazed-action')).toEqual([])
  })
})

describe('conditions', () => {
  test.each([
    ['part-arms', { bite: -2, spit: -2, evade: 0, divert: 0, scan: 0 }],
    ['part-fins', { bite: 0, spit: -2, evade: -2, divert: 0, scan: 0 }],
    ['part-core', { bite: 0, spit: 0, evade: 0, divert: -2, scan: -2 }],
    ['part-nerve-cord', { bite: -2, spit: -2, evade: -2, divert: -2, scan: -2 }],
  ])('glitching %s gives %j', (part, expected) => {
    const scene = tabled(TELELITH, { [part]: 'glitching' })
    const divert = bonusOf(scene, 'divert')
    const [evade, scan] = ['evade', 'scan'].map((type) => bonusOf(toTurn(scene, 'maw'), type))
    const [bite, spit] = ['bite', 'spit'].map((id) =>
      bonusOf(toGunnery(scene), 'shoot', ({ weapon }) => weapon === id),
    )
    expect({ bite, spit, evade, divert, scan }).toEqual(expected)
  })

  test('a wrecked heart does not spill onto other roles, and hampers every patch but its own', () => {
    const scene = tabled(undefined, { 'part-heart': 'wrecked', 'part-propulsion': 'glitching' })
    const patches = offered(scene, 'patch').filter(({ command }) => !command.hurry)
    expect(patches.map(({ command, check }) => [command.system, check.bonus])).toEqual([
      ['part-propulsion', -4],
      ['part-heart', 0],
    ])
    expect(bonusOf(toGunnery(scene), 'shoot')).toBe(0)
  })

  test("a penalty's explanation names the part", () => {
    const scene = tabled(undefined, { 'part-heart': 'glitching', engines: 'glitching' }).when({
      type: 'divert',
      ship: 'maw',
      to: 'engines',
    })
    expect(explain(scene.encounter.log, scene.rolls('divert')[0].roll).modifiers).toEqual([
      { source: 'glitching part', value: -2, origin: "the damage to Maw's heart" },
    ])
  })

  test('a malfunctioning part bars push actions', () => {
    const scene = toTurn(tabled(TELELITH, { 'part-core': 'malfunctioning' }), 'maw')
    expect(
      scene.refuses({ type: 'target-system', ship: 'maw', target: 'kestrel', system: 'engines' }).message,
    ).toContain('malfunctioning core')
  })

  test.each([
    ['glitching', 'malfunctioning'],
    ['malfunctioning', 'malfunctioning'],
  ])('a row for all actions goes from %s to %s, and no crew is hurt', (before, after) => {
    const scene = critical(tabled(TELELITH, { 'part-nerve-cord': before }), 100)
    expect(scene.ship('maw').conditions).toEqual({ 'part-nerve-cord': after })
    expect(scene.eventsOf('crew-exposed')).toEqual([])
  })

  test('a wrecked part passes a critical down', () => {
    expect(
      critical(tabled(TELELITH, { 'part-arms': 'wrecked' }), 1).ship('maw').conditions['part-fins'],
    ).toBe('glitching')
  })

  test('a crewed ship may have a table, with rows as for ships and one that does nothing', () => {
    const criticalTable = [row(10, 'Life support', 'none'), { upTo: 66, effect: 'engines' }]
    const scene = facing(prey(), maw({}, { creature: false, crew: [PILOT], criticalTable }))
    expect(story(critical(scene, 10))).toContain("It strikes Maw's life support, to no effect.")
    expect(critical(scene, 67).eventsOf('crew-exposed')).toEqual([])
    expect(critical(scene, 66).eventsOf('noted')).toEqual([])
    expect(scene.ship('maw').conditions).toEqual({ engines: 'glitching' })
  })

  test('the GM may set the condition of a part that it has', () => {
    const set = (conditions) => ({ type: 'set-ship', ship: 'maw', conditions, reason: 'testing' })
    const scene = tabled().when(set({ 'part-heart': 'wrecked' }))
    expect(scene.status('maw').systems['part-heart']).toBe('wrecked')
    expect(scene.refuses(set({ 'part-hart': 'wrecked' })).message).toContain('did you mean "part-heart"')
  })
})

describe('off', () => {
  test('a weapon is lost for 3 rounds after this one', () => {
    const scene = critical(
      tabled([
        row(50, 'Jaw', 'off', { weapons: ['bite'], rounds: 3 }),
        row(100, 'Gland', 'off', { weapons: ['spit'], rounds: 3 }),
      ]),
      1,
    )
    expect(story(scene)).toContain('Maw loses the use of its jaw until round 4 ends.')
    expect(factsOf(BOOK, scene.ship('maw'))).toEqual(['Jaw out of use'])
    expect(scene.ship('maw').conditions).toEqual({})
    for (const round of [2, 3, 4]) {
      expect(toGunnery(scene).state.round).toBe(round)
      expect(scene.refuses(BITE).message).toBe('The bite is out of use after a critical.')
      expect(bonusOf(scene, 'shoot', ({ weapon }) => weapon === 'spit')).toBe(0)
      toNextRound(scene)
    }
    expect(bite(scene).ship('kestrel').hull).toBe(99)
  })

  test('an ability is lost while its part is damaged, and a patch brings it back', () => {
    const table = [row(50, 'Aura', 'off', { ability: 'speedBurst' }), row(100, 'Tail', 'pilot')]
    const scene = tabled(table, { 'part-tail': 'glitching' }, { speedBurst: true, regeneration: true })
    expect(offered(scene, 'speed-burst')).toHaveLength(1)
    critical(scene, 1)
    expect(offered(scene, 'speed-burst')).toEqual([])
    expect(scene.ship('maw').hull).toBe(100)
    expect(factsOf(BOOK, scene.ship('maw'))).toEqual(['Aura out of use'])
    expect(
      offered(scene.when({ type: 'patch', ship: 'maw', system: 'part-tail' }, { patch: 20 }), 'speed-burst'),
    ).toEqual([])
    expect(bonusOf(toGunnery(scene), 'shoot')).toBe(0)
    toNextRound(scene).when({ type: 'patch', ship: 'maw', system: 'part-aura' }, { patch: 20 })
    expect(offered(scene, 'speed-burst')).toHaveLength(1)
  })

  test.each([
    ['glitching', true],
    ['malfunctioning', false],
  ])('with its claws %s it can hold: %s', (condition, holds) => {
    const table = [
      row(100, 'Claws', 'weapons', { weapons: ['bite'], ability: 'hold', from: 'malfunctioning' }),
    ]
    const scene = bite(tabled(table, { 'part-claws': condition }, { hold: { dc: 20 } }))
    expect(scene.status('kestrel').ac).toBe(holds ? 13 : 15)
  })

  test('a wrecked part that is patched is still out of use, and hampers none of its weapons', () => {
    const scene = tabled([row(100, 'Jaw', 'off', { weapons: ['bite'] })], { 'part-jaw': 'malfunctioning' })
    scene.when({ type: 'patch', ship: 'maw', system: 'part-jaw', hurry: true }, { patch: 20 })
    expect(factsOf(BOOK, scene.ship('maw'))).toEqual(['Jaw out of use'])
  })

  test('only its own marks ease the escape, and a row as for ships puts nothing out of use', () => {
    const table = [{ upTo: 100, effect: 'engines' }]
    const scene = bite(tabled(table, { engines: 'wrecked' }, { hold: { dc: 20 } }))
    expect(offered(toTurn(scene, 'kestrel'), 'escape', 'kestrel')[0].check.dc).toBe(20)
    expect(factsOf(BOOK, scene.ship('maw'))).toEqual([])
  })

  test('a critical on an arc may ease the escape from its hold', () => {
    const scene = critical(
      bite(tabled([{ upTo: 100, effect: 'arc', escapeDc: -1, rounds: 3 }], {}, { hold: { dc: 20 } })),
      1,
    )
    expect(story(scene)).toContain('Maw has -1 on the DC to escape its hold until round 5 ends.')
    expect(scene.ship('maw').conditions).toEqual({ forwardWeapons: 'glitching' })
    expect(offered(toTurn(scene, 'kestrel'), 'escape', 'kestrel')[0].check.dc).toBe(19)
  })
})

test.each([
  [[row(50, 'A', 'pilot'), row(50, 'B', 'pilot')], 'must be over 50'],
  [[{ upTo: 50, effect: 'pilot' }], 'name: is missing'],
  [[row(50, 'A', 'pilot'), row(60, 'a', 'gunner')], 'is in an earlier row too'],
  [[row(50, 'A', 'pilto')], 'did you mean "pilot"'],
  [[row(50, 'A', 'weapons')], 'weapons: is missing'],
  [[row(50, 'A', 'weapons', { weapons: ['bit'] })], 'did you mean "bite"'],
  [[row(50, 'A', 'pilot', { rounds: 3 })], 'is only for off or escapeDc'],
  [[row(50, 'A', 'arc', { escapeDc: -1 })], 'say how long'],
  [[row(50, 'A', 'daze', { ability: 'hold' })], 'does nothing with the effect daze'],
])('the table %j is refused', (criticalTable, message) => {
  expect(() => parseScenario({ ships: [maw({}, { criticalTable })] })).toThrow(message)
})

test('a scenario cannot damage a part that the ship lacks', () => {
  expect(() => tabled(undefined, { 'part-hart': 'wrecked' })).toThrow('did you mean "part-heart"')
})
