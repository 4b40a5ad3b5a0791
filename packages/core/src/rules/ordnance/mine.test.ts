import type { ShipInput } from '@aerobrake/events'
import { audit } from '@aerobrake/replay'
import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { parseScenario } from '../../scenario/parse-scenario.ts'
import {
  ADVANCE,
  at,
  atGunnery,
  atHelm,
  fly,
  GUNNER,
  gun,
  hit,
  PILOT,
  raider,
} from '../combat/skirmish.fixture.ts'
import { mine } from './mine.ts'
import { kestrelFirst, laid, minelayer, rack, told } from './ordnance.fixture.ts'

/** The raider flies south from 0,-3. */
const runner = (overrides: Partial<ShipInput> = {}) => raider({ crew: [PILOT], ...overrides })
const run = (path: string) => fly(path, 'raider')
const AHEAD = at(0, -2)
const ABEAM = at(1, -2)

describe('a mine', () => {
  test.each([
    ['enters its hex', AHEAD, 'F', 13, 'forward'],
    ['leaves a hex beside it', ABEAM, 'FF', 15, 'aft'],
  ])('hits a ship that %s, at once, and is used up', (_, hex, path, face, quadrant) => {
    const scene = atHelm(minelayer([hex]), runner()).when(run(path), { mine: face, 'weapon-damage': 9 })
    expect(scene.rolls('mine')).toMatchObject([{ ship: 'kestrel', target: 'raider', total: 15, dc: 15 }])
    expect(scene.eventsOf('damaged')).toMatchObject([{ ship: 'raider', by: 'kestrel', quadrant, hull: 9 }])
    expect(scene.rolls('critical-system')).toEqual([])
    expect(laid(scene)).toEqual([])
  })

  test('spares a ship that only stops beside it', () => {
    expect(
      atHelm(minelayer([ABEAM]), runner())
        .when(run('F'))
        .rolls('mine'),
    ).toEqual([])
  })

  test('after a miss stays, and ignores that ship until the next round', () => {
    const scene = atHelm(minelayer([ABEAM]), runner()).when(run('FFF'), { mine: 14 })
    expect(scene.rolls('mine')).toMatchObject([{ success: false }])
    expect(laid(scene)).toEqual(['1,-2'])
    scene.when(ADVANCE).when(ADVANCE).when(ADVANCE).when(run('FLFLFLFFF'), { mine: 1 })
    expect(scene.rolls('mine')).toHaveLength(1)
  })

  test('that has missed one ship still attacks another, friend or foe', () => {
    const friend = runner({ id: 'wren', side: 'players', position: at(2, -3) })
    const scene = given({ ships: [minelayer([ABEAM]), runner(), friend] })
      .when(ADVANCE, { 'raider/helm-order': 1, 'wren/helm-order': 20 })
      .when(run('FFF'), { mine: 1 })
      .when(fly('F', 'wren'), { mine: 15, 'weapon-damage': 4 })
    expect(scene.ship('wren').hull).toBe(96)
  })

  test('of a tier 6 ship rolls +2 against 22 at a TL 18 ship that enters its hex in the phase of its laying', () => {
    const crew = [
      PILOT,
      { ...GUNNER, skills: { gunnery: 3 } },
      { id: 'ace', role: 'gunner', skills: { gunnery: 9 } } as const,
    ]
    const scene = kestrelFirst(
      { tier: 6, crew, weapons: [rack()] },
      runner({
        tl: 18,
        position: at(0, 1),
        facing: 'n',
        crew: [PILOT, GUNNER],
        weapons: [gun({ arc: 'turret' })],
      }),
    )
      .when({ type: 'lay-mines', ship: 'kestrel', crew: 'gunner', weapon: 'rack', hexes: [at(0, 0)] })
      .when(fly('FFFF'))
      .when(run('F'), { mine: 10 })
    expect(scene.rolls('mine')).toMatchObject([{ crew: 'gunner', total: 15, dc: 22 }])
    scene.when(ADVANCE)
    expect(scene.encounter.legalCommands({ type: 'shoot-obstacle' })).toMatchObject([{ check: { dc: 18 } }])
    scene.when(ADVANCE).when(ADVANCE, { 'kestrel/helm-order': 20, 'raider/helm-order': 1 })
    expect(scene.when(run('FF'), { mine: 1 }).rolls('mine')).toMatchObject([{ dc: 18 }])
  })

  test.each([
    [[GUNNER, { id: 'ace', role: 'none', skills: { gunnery: 7 } }], 8],
    [[], 5],
  ] as const)('in a minefield uses the best gunnery aboard, or else the tier', (crew, total) => {
    const scene = atHelm(minelayer([ABEAM], {}, { crew: [...crew] }), runner()).when(run('FF'), { mine: 1 })
    expect(scene.rolls('mine')).toMatchObject([{ total }])
  })

  test('is critical on a natural 20', () => {
    const scene = atHelm(minelayer([AHEAD]), runner()).when(run('F'), { mine: 20, 'weapon-damage': 1 })
    expect(scene.rolls('critical-system')).toHaveLength(1)
  })

  test("gains nothing from its layer's diverted power", () => {
    const layer = minelayer([AHEAD], {}, { crew: [GUNNER, { id: 'eng', role: 'engineer' }] })
    const scene = given({ ships: [layer, runner()] })
      .when({ type: 'divert', ship: 'kestrel', to: 'weapons' }, { divert: 20 })
      .when(ADVANCE)
      .when(run('F'), { mine: 15, 'weapon-damage': 1 })
    expect(scene.ship('raider').hull).toBe(99)
  })

  test('stops a ship that it destroys, and the next mine is saved', () => {
    const scene = atHelm(minelayer([ABEAM, at(-1, -1)]), runner({ hull: 5 }))
    scene.when(run('FFFF'), { mine: 15, 'weapon-damage': 50 })
    expect(scene.ship('raider')).toMatchObject({ status: 'destroyed', position: at(0, -1) })
    expect(laid(scene)).toEqual(['-1,-1'])
    expect(scene.rolls('mine')).toHaveLength(1)
  })

  test('goes off where a warp puck of the same ship does not', () => {
    const weapons = [rack(), { id: 'pucks', model: 'warp-puck-launcher', arc: 'aft' } as const]
    const scene = kestrelFirst({ weapons, minefields: [{ weapon: 'rack', hexes: [AHEAD] }] }, runner())
      .when({ type: 'lay-mines', ship: 'kestrel', weapon: 'pucks', hexes: [at(0, 0)] })
      .when(fly(''))
      .when(run('FFFF'), { mine: 1 })
    expect(scene.rolls('mine')).toMatchObject([{ weapon: 'rack' }])
  })

  test('is set off by a ship under tow', () => {
    const layer = minelayer(
      [],
      {},
      {
        position: at(0, 0),
        weapons: [rack(), gun({ tractorBeam: true })],
        minefields: [{ weapon: 'rack', hexes: [at(0, -4)] }],
        orders: { tractor: 'push' },
      },
    )
    const scene = hit(atGunnery(layer, raider()), 1).when(ADVANCE, { mine: 13, 'weapon-damage': 9 })
    expect(scene.ship('raider')).toMatchObject({ hull: 90, position: at(0, -5) })
  })

  test('shows its side a hidden ship that sets it off', () => {
    const scene = atHelm(minelayer([AHEAD], {}, { sensors: false }), runner({ hidden: true }))
    const seen = () => scene.encounter.as('players').state.contacts.raider?.place?.position
    expect(seen()).toBeUndefined()
    scene.when(run('F'), { mine: 1 })
    expect(seen()).toEqual(AHEAD)
  })

  test("leaves a side's audit sound when an enemy's mine destroys its ship before its own can", () => {
    const own = raider({
      id: 'sower',
      position: at(20, 0),
      weapons: [rack()],
      minefields: [{ weapon: 'rack', hexes: [at(-1, -2)] }],
    })
    const scene = given({
      atmosphere: { hazards: [{ kind: 'windstorm', severity: 'severe' }] },
      ships: [minelayer([at(1, -3)]), own, raider({ hull: 5 })],
    }).when(ADVANCE, { 'raider/wind-drift': 1, mine: 20, 'weapon-damage': 50 })
    expect(scene.rolls('mine')).toMatchObject([{ ship: 'kestrel', target: 'raider' }])
    expect(audit(scene.encounter.as('pirates').log).findings).toEqual([])
  })

  test('outlives its layer', () => {
    const scene = atHelm(minelayer([AHEAD]), runner())
      .when({ type: 'set-ship', ship: 'kestrel', hull: -200, reason: 'test' })
      .when(run('F'), { mine: 15, 'weapon-damage': 9 })
    expect([scene.ship('kestrel').status, scene.ship('raider').hull]).toEqual(['destroyed', 91])
  })

  test.each([
    [6, [], 100],
    [5, [{ hull: 9 }], 91],
  ])('meets a point weapon at DC 14, which rolls %i + 8', (face, damage, hull) => {
    const guarded = runner({ crew: [PILOT, GUNNER], weapons: [gun({ point: 8 })] })
    const scene = atHelm(minelayer([AHEAD]), guarded)
    scene.when(run('F'), { mine: 15, 'point-defense': face, ...(damage.length && { 'weapon-damage': 9 }) })
    expect(scene.eventsOf('damaged')).toMatchObject(damage)
    expect([scene.ship('raider').hull, laid(scene)]).toEqual([hull, []])
    expect(told(scene)).toContain('Raider fires its gun at the mine.')
  })

  test('that misses draws no point defence', () => {
    const guarded = runner({ crew: [PILOT, GUNNER], weapons: [gun({ point: 8 })] })
    expect(
      atHelm(minelayer([AHEAD]), guarded)
        .when(run('F'), { mine: 1 })
        .rolls('point-defense'),
    ).toEqual([])
  })

  test('with quantum rerolls one miss, and no more', () => {
    const scene = atHelm(minelayer([ABEAM], { quantum: true }), runner()).when(run('FFF'), { mine: [1, 2] })
    expect(scene.rolls('mine')).toHaveLength(2)
    scene.when(ADVANCE).when(ADVANCE).when(ADVANCE).when(run('FLFLFLFFF'), { mine: 1 })
    expect(scene.rolls('mine')).toHaveLength(1)
  })

  test('with ripper, vortex or irradiate strikes as such a weapon does', () => {
    const struck = (weapon: Parameters<typeof rack>[0], shields: number) =>
      atHelm(minelayer([AHEAD], weapon), runner({ shields })).when(run('F'), {
        mine: 15,
        'weapon-damage': 10,
      })
    expect(struck({ ripper: true }, 40).ship('raider').shields.forward).toBe(5)
    expect(struck({ vortex: true }, 0).status('raider').speed).toBe(4)
    expect(struck({ irradiate: 'low' }, 40).eventsOf('crew-exposed')).toMatchObject([{ crew: ['pilot'] }])
  })

  test('is seen by every side, and a contact with none says nothing of it', () => {
    const { encounter } = atHelm(minelayer([AHEAD]), runner())
    expect(encounter.as('pirates').state.contacts.kestrel?.placed).toEqual([
      { rule: 'mine', position: AHEAD },
    ])
    expect(encounter.as('players').state.contacts.raider).not.toHaveProperty('placed')
  })

  test('warns a pilot of the paths that would set it off', () => {
    const scene = atHelm(minelayer([ABEAM, at(5, 5)]), runner())
    const moves = scene.encounter.as('pirates').legalCommands({ type: 'fly' })[0]?.moves ?? []
    expect(['F', 'FF'].map((path) => moves.find((move) => move.path === path)?.risks)).toEqual([
      undefined,
      ['mine'],
    ])
    const danger = mine.pathDanger(scene.state, scene.ship('raider'))
    expect(danger?.([at(0, -2), at(0, -1), at(0, 0)])).toBe(12)
    expect(mine.pathDanger(atHelm(runner()).state, scene.ship('raider'))).toBeUndefined()
  })

  test('is told to the host and to each side', () => {
    const scene = atHelm(minelayer([AHEAD]), runner()).when(run('F'), { mine: 13, 'weapon-damage': 9 })
    expect(told(scene)).toContain(
      'Raider sets off a mine laid by Kestrel. Gunnery 13 + 2 (head on) = 15 against TL 15: hit',
    )
    expect(told(scene)).toContain("Kestrel's mine at 0,-2 is gone.")
    expect(told(scene, 'players')).toContain('= 15: hit')
    expect(told(scene, 'pirates')).toContain('Gunnery 13 + ? against TL 15: hit')
    expect(told(scene, 'pirates')).toContain('Kestrel no longer has 1 mine at 0,-2.')
  })

  test('in a minefield must come from a mine weapon of the ship', () => {
    const ship = minelayer([], {}, { minefields: [{ weapon: 'rak', hexes: [] }] })
    expect(() => parseScenario({ ships: [ship] })).toThrow(/no mine weapon "rak".*"rack"/)
  })
})
