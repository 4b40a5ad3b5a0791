import { given } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  at,
  atGunnery,
  atHelm,
  GUNNER,
  gun,
  hit,
  kestrel,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'
import { quadrants, story } from '../defences/defences.fixture.ts'
import { explode } from './blast.ts'
import { selfDestruct } from './destruct.ts'

const BOMB = { hull: 35, autodestruct: true, position: at(0, -1) }
const escort = (overrides) => raider({ id: 'escort', position: at(0, -2), facing: 'n', ...overrides })

describe('autodestruct', () => {
  test.each([
    [34, 'active', 100],
    [35, 'destroyed', 83],
    [71, 'destroyed', 83],
  ])('%i damage leaves a ship of 35 HP %s, and its neighbours at %i', (damage, status, hull) => {
    const far = escort({ id: 'far', position: at(0, -3) })
    const scene = hit(atGunnery(kestrel(), raider(BOMB), escort(), far), damage)
    expect(scene.ship('raider').status).toBe(status)
    expect(['kestrel', 'escort', 'far'].map((id) => scene.ship(id).hull)).toEqual([hull, hull, 100])
  })

  test('a ship without it is only disabled, and harms nobody when it is destroyed', () => {
    const plain = () => atGunnery(kestrel(), raider({ ...BOMB, autodestruct: false }))
    expect(hit(plain(), 35).ship('raider').status).toBe('disabled')
    expect(hit(plain(), 71).ship('kestrel').hull).toBe(100)
  })

  test('the blast meets the facing shields and the Damage Threshold', () => {
    const scene = hit(
      atGunnery(kestrel({ shields: 40 }), raider(BOMB), escort({ shields: 40, damageThreshold: 7 })),
      35,
    )
    expect(scene.ship('kestrel')).toMatchObject({ shields: quadrants(0, 10), hull: 93 })
    expect(scene.ship('escort')).toMatchObject({ shields: quadrants(10, 10, 10, 0), hull: 100 })
    expect(story(scene, 'players')).toContain('The blast hits Kestrel: 17 damage to the forward quadrant.')
  })

  test('one blast may set off another, which spares the wreck of the first', () => {
    const scene = hit(
      atGunnery(
        kestrel(),
        raider(BOMB),
        escort({ hull: 17, autodestruct: true }),
        escort({ id: 'far', position: at(0, -3) }),
      ),
      35,
    )
    expect(scene.eventsOf('damaged').map(({ ship, amount }) => [ship, amount])).toEqual([
      ['raider', 35],
      ['kestrel', 17],
      ['escort', 17],
      ['far', 8],
    ])
  })

  test.each([[ADVANCE], [{ type: 'end' }]])("on %j, it waits for the phase's other hits", (command) => {
    const scene = atGunnery(kestrel(), raider({ ...BOMB, crew: [GUNNER], weapons: [gun()] }))
      .when(SHOOT, { gunnery: 15, 'weapon-damage': 35 })
      .when({ ...SHOOT, ship: 'raider', target: 'kestrel' }, { gunnery: 15, 'weapon-damage': 2 })
    const order = scene.state.helmOrder
    scene.when(command)
    expect(order).toEqual(['kestrel', 'raider'])
    expect(scene.eventsOf('damaged').map(({ amount }) => amount)).toEqual([35, 2, 17])
    expect(scene.ship('raider').effects).toEqual([])
  })

  test('outside gunnery, it comes at once, and passes over a ship that is not on the map', () => {
    const scuttle = { type: 'set-ship', ship: 'raider', hull: 0, reason: 'scuttled' }
    expect(atHelm(kestrel(), raider(BOMB)).when(scuttle).ship('kestrel').hull).toBe(83)
    const unplaced = { position: undefined, facing: undefined }
    for (const ships of [
      [kestrel(unplaced), raider(BOMB)],
      [kestrel(), raider({ ...BOMB, ...unplaced })],
    ])
      expect(given({ ships }).when(scuttle).ship('kestrel').hull).toBe(100)
  })

  test('a blast may be capped', () => {
    const houseRules = [
      { name: 'throes', version: '1', onPutOut: (play, ship, cause) => explode(play, ship, cause, 9) },
    ]
    const scene = given({ ships: [kestrel(), raider({ ...BOMB, autodestruct: false })] }, { houseRules })
    expect(hit(scene.when(ADVANCE).when(ADVANCE), 71).ship('kestrel').hull).toBe(91)
  })
})

describe('self-destruct', () => {
  const SET = { type: 'self-destruct', ship: 'kestrel' }
  const rigged = (ship) =>
    atGunnery(
      kestrel({ selfDestruct: true, hull: 35, ...ship }),
      raider({ position: at(0, -1) }),
      escort({ side: 'players' }),
    )
  const nextRound = (scene) => scene.when(ADVANCE).when(ADVANCE).when(ADVANCE)

  test.each([[{}], [{ autodestruct: true }]])(
    'with %j, it makes one blast as the next round ends',
    (ship) => {
      const scene = rigged(ship).when(SET)
      expect(selfDestruct.facts(scene.ship('kestrel'))).toEqual(['Blows up as round 2 ends'])
      expect(scene.when(ADVANCE).ship('kestrel').status).toBe('active')
      expect(nextRound(scene).ship('kestrel')).toMatchObject({ status: 'destroyed', hull: 0, effects: [] })
      expect(selfDestruct.facts(scene.ship('kestrel'))).toEqual([])
      expect(scene.ship('raider').hull).toBe(83)
      expect(story(scene)).toContain('sets the self-destruct. Kestrel will blow up as round 2 ends.')
      expect(story(scene)).toContain('Kestrel blows itself up.')
    },
  )

  test('the crew may choose a longer delay', () => {
    const scene = nextRound(
      rigged()
        .when({ ...SET, rounds: 2 })
        .when(ADVANCE),
    )
    expect(scene.ship('kestrel').status).toBe('active')
    expect(nextRound(scene).ship('kestrel').status).toBe('destroyed')
  })

  test.each([[0], [-5]])('it goes off on a ship disabled at %i HP', (hull) => {
    const scene = rigged()
      .when(SET)
      .when({ type: 'set-ship', ship: 'kestrel', hull, reason: 'holed' })
      .when(ADVANCE)
    expect(nextRound(scene).ship('kestrel').hull).toBe(hull)
    expect(scene.eventsOf('ship-changed').map(({ set }) => set)).toEqual([{ status: 'destroyed' }])
  })

  test('it costs no action, and is set once', () => {
    const scene = rigged().when(SET)
    expect(scene.refuses(SET)).toMatchObject({
      code: 'already-used',
      message: 'Kestrel is already set to blow up.',
    })
    expect(scene.when(SHOOT).rolls('gunnery')).toHaveLength(1)
  })

  test('it needs the system', () => {
    expect(rigged({ selfDestruct: false }).refuses(SET).message).toContain('needs a self-destruct system')
  })
})
