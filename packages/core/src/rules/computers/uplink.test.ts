import type { ShipInput } from '@aerobrake/events'
import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  atGunnery,
  atHelm,
  fly,
  GUNNER,
  hit,
  kestrel,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'
import { SCIENTIST, told } from '../ordnance/ordnance.fixture.ts'
import { uplink } from './uplink.ts'

type Datajack = NonNullable<ShipInput['uplink']>['datajack']

const VEY = { id: 'vey', role: 'captain', skills: { piloting: 0 } } as const
const linked = (datajack?: Datajack, own: Partial<ShipInput> = {}) =>
  kestrel({ crew: [VEY, { id: 'mate', role: 'none' }], uplink: { crew: 'vey', datajack }, ...own })
const DIVERT = { type: 'divert', ship: 'kestrel', crew: 'vey', to: 'engines' } as const
const BASIC = ['divert', 'precognition', 'scan', 'shoot', 'uplink-fly']

describe('a consciousness uplink', () => {
  test.each<[Datajack, string[]]>([
    [undefined, BASIC],
    ['high-density', BASIC],
    ['accelerated', [...BASIC, 'balance', 'eldritch-shot', 'fire-at-will', 'hold-it-together', 'maneuver']],
  ])('with a %s datajack adds the minor actions %j', (datajack, types) => {
    const { encounter } = given({ ships: [linked(datajack)] })
    const minor = (crew: string) =>
      encounter
        .actions({ ship: 'kestrel', crew })
        .flatMap(({ type, standsInFor }) => (standsInFor ? type : []))
    expect(
      minor('vey')
        .filter((type) => !minor('mate').includes(type))
        .sort(),
    ).toEqual(types.toSorted())
  })

  test("gives one minor action a round, which takes the role's place and leaves the member's own", () => {
    const scene = given({ ships: [linked('standard', { crew: [VEY, { id: 'eng', role: 'engineer' }] })] })
    expect(scene.when(DIVERT, { divert: 16 }).status('kestrel').speed).toBe(10)
    expect(scene.refuses({ type: 'patch', ship: 'kestrel', system: 'engines' }).message).toContain(
      'has taken the place',
    )
    expect(scene.encounter.legalCommands({ crew: 'vey', type: 'encourage' })).not.toEqual([])
    expect(scene.when(ADVANCE).refuses({ type: 'uplink-fly', ship: 'kestrel', crew: 'vey' }).code).toBe(
      'already-used',
    )
  })

  test("leaves the actions of the member's own role as they are", () => {
    const scene = atGunnery(linked('standard', { crew: [{ ...GUNNER, id: 'vey' }] }), raider()).when(SHOOT)
    expect(scene.ship('kestrel').deeds[0]).not.toHaveProperty('minor')
  })

  test('flies the ship at full speed', () => {
    const scene = atHelm(linked()).when({ type: 'uplink-fly', ship: 'kestrel', crew: 'vey' })
    expect(told(scene)).toContain('takes the helm through the uplink.')
    expect(scene.when(fly('FRFFFFFFF')).ship('kestrel').flown).toBe(8)
  })

  test.each<[Datajack, number, number]>([
    ['standard', 0, 0],
    ['high-density', 1, 1],
    ['accelerated', 1, 2],
  ])('a %s datajack adds %i to actions, and %i to science', (datajack, bonus, science) => {
    const scene = given({ ships: [linked(datajack, { crew: [VEY, SCIENTIST] }), raider()] })
    expect(scene.encounter.legalCommands({ type: 'divert' })[0]?.check?.bonus).toBe(bonus)
    const scans = scene.when(ADVANCE).encounter.legalCommands({ type: 'scan' })
    expect(scans.map(({ check }) => check?.bonus)).toEqual([science, 0])
  })

  test.each([
    [{}, [{ crew: ['vey'], damage: 4 }]],
    [{ conditions: { engines: 'glitching' } }, [{ crew: ['vey'], damage: 8 }]],
    [{ crew: [{ ...VEY, down: true }] }, []],
    [{ uplink: undefined }, []],
  ] satisfies [Partial<ShipInput>, object][])('a critical to a tier 4 ship with %j deals %j', (own, harm) => {
    const target = raider({ crew: [GUNNER, { id: 'vey', role: 'none' }], uplink: { crew: 'vey' }, ...own })
    const scene = hit(atGunnery(kestrel(), target), 1, { 'critical-system': 70 }, 20)
    expect(scene.eventsOf('crew-exposed')).toMatchObject(harm)
    expect(/Vey takes \d damage from feedback/.test(told(scene))).toBe(harm.length > 0)
  })

  test('is on the card, with the DC of its save', () => {
    const scene = given({ ships: [linked('accelerated', { tier: 5 }), raider()] })
    expect(['kestrel', 'raider'].map((id) => uplink.facts(scene.ship(id)))).toEqual([
      ['Uplink (vey, accelerated): Fortitude 12 halves feedback'],
      [],
    ])
  })

  test('must name a member of the crew', () => {
    expect(() => given({ ships: [linked('standard', { uplink: { crew: 'vay' } })] })).toThrow(/"vay".*"vey"/)
  })
})
