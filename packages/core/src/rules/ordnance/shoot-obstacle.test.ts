import type { Hex, ShipInput } from '@aerobrake/events'
import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import type { HouseRule } from '../../engine/rule/rule.ts'
import {
  ADVANCE,
  armedWith,
  at,
  atGunnery,
  GUNNER,
  gun,
  kestrel,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'
import { laid, minelayer, rack, told } from './ordnance.fixture.ts'

const FIRE = { type: 'shoot-obstacle', ship: 'kestrel', weapon: 'gun', hex: at(0, -2) } as const
const sower = (...hexes: Hex[]) => raider({ weapons: [rack()], minefields: [{ weapon: 'rack', hexes }] })
const ways = (own: ShipInput, ...hexes: Hex[]) =>
  atGunnery(own, sower(...hexes)).encounter.legalCommands({ type: 'shoot-obstacle' })

describe('shooting an obstacle', () => {
  test.each([
    [16, []],
    [15, ['0,-2']],
  ])("at a tier 4 ship's mine, a total of %i leaves %j", (face, left) => {
    const scene = atGunnery(kestrel(), sower(at(0, -2))).when(FIRE, { 'shoot-ordnance': face })
    expect(laid(scene)).toEqual(left)
    expect(told(scene)).toContain(
      `Kestrel's gunner fires at the obstacle at 0,-2. Gunnery ${face} against AC 16: ${left.length ? 'miss' : 'hit'}`,
    )
  })

  test('uses the weapon, a shot and the computer', () => {
    const own = armedWith(
      { limitedFire: 2 },
      { computer: { bonus: 2 }, crew: [GUNNER, { ...GUNNER, id: 'mate' }] },
    )
    const scene = atGunnery(own, sower(at(0, -2)))
    scene.when({ ...FIRE, crew: 'gunner', computer: true }, { 'shoot-ordnance': 14 })
    expect([laid(scene), scene.ship('kestrel').counters]).toEqual([[], { 'shots:gun': 1 }])
    expect(scene.refuses(SHOOT).message).toBe('The gun has already fired this round.')
  })

  test.each([
    [{}, at(0, -5), 0],
    [{}, at(0, -6), -2],
    [{}, at(0, -50), -18],
    [{}, at(0, -51), undefined],
    [{}, at(0, 2), undefined],
    [{ arc: 'turret', broadArc: true }, at(0, 2), 0],
    [{ broadArc: true }, at(0, -2), 0],
    [{ broadArc: true }, at(2, -1), -2],
    [{ array: true }, at(0, -2), -4],
    [{ tracking: 4 }, at(0, -4), 0],
    [{ tracking: 4 }, at(0, -5), undefined],
  ] as const)('with %j at %j has the bonus %s', (weapon, hex, bonus) => {
    const own = kestrel({
      weapons: [gun(weapon), gun({ id: 'emp', emp: true, damage: 'special', range: 'long' })],
    })
    expect(ways(own, hex).map(({ check }) => check?.bonus)).toEqual(bonus === undefined ? [] : [bonus])
  })

  test('is hampered as any gunner action is', () => {
    const own = kestrel({ conditions: { forwardWeapons: 'glitching', powerCore: 'malfunctioning' } })
    expect(ways(own, at(0, -2))).toMatchObject([{ check: { bonus: -4 } }])
  })

  test('lists the nearest twelve, each hex once', () => {
    const hexes = Array.from({ length: 14 }, (_, nth) => at(0, nth - 17))
    expect(ways(kestrel(), ...hexes, at(0, -4)).map(({ command }) => command)).toEqual(
      hexes
        .toReversed()
        .slice(0, 12)
        .map((hex) => ({ ...FIRE, crew: 'gunner', hex, choice: 'mine' })),
    )
  })

  test("keeps an enemy's tier from a side, and shows it the defence of its own mines", () => {
    const own = minelayer([at(10, -1)], {}, { weapons: [rack(), gun()] })
    const seen = atGunnery(own, sower(at(10, -2)))
      .encounter.as('players')
      .legalCommands({ type: 'shoot-obstacle' })
    expect(seen.map(({ check }) => check?.dc)).toEqual([16, undefined])
  })

  test.each([
    [kestrel(), { hex: at(0, -1) }, 'There is no obstacle to shoot at 0,-1.'],
    [kestrel(), { hex: at(0, -9) }, 'There is no obstacle to shoot at 0,-9.'],
    [kestrel(), { choice: 'asteroid' }, 'There is no asteroid to shoot at 0,-2.'],
    [kestrel(), { hex: at(0, 2) }, 'The gun does not bear on 0,2.'],
    [kestrel(), { weapon: 'gum' }, 'Kestrel has no weapon "gum"'],
    [armedWith({ emp: true, damage: 'special' }), {}, 'The gun deals no damage.'],
    [armedWith({ rail: '1d8' }), {}, 'The gun fires only at ships.'],
    [kestrel({ conditions: { forwardWeapons: 'wrecked' } }), {}, 'The gun is wrecked.'],
    [kestrel({ position: at(0, 60) }), {}, 'Shoot obstacle needs an obstacle in range.'],
  ])('is refused in case %#', (own, fields, message) => {
    expect(atGunnery(own, sower(at(0, -2))).refuses({ ...FIRE, ...fields }).message).toContain(message)
  })

  test('says so when nothing bears', () => {
    const actions = atGunnery(kestrel(), sower(at(0, 2))).encounter.actions({
      ship: 'kestrel',
      crew: 'gunner',
    })
    expect(actions.find(({ type }) => type === FIRE.type)?.refusal?.message).toBe(
      'No weapon that is ready bears on an obstacle.',
    )
  })

  test('needs no roll against one with no defence, and hands it the damage', () => {
    const buoys: HouseRule = {
      name: 'buoys',
      version: '1',
      obstacles: () => [
        {
          name: 'buoy',
          position: FIRE.hex,
          hit: (play, by, value) =>
            play.emit({ type: 'counted', rule: 'buoys', ship: by.id, counter: 'dents', value }),
        },
      ],
    }
    const scene = given({ ships: [kestrel()] }, { houseRules: [buoys] })
      .when(ADVANCE)
      .when(ADVANCE)
    scene.when({ ...FIRE, choice: 'buoy' }, { 'weapon-damage': 7 })
    expect(scene.eventsOf('rolled')).toHaveLength(1)
    expect(scene.ship('kestrel').counters).toEqual({ dents: 7 })
  })
})
