import type { ShipInput } from '@aerobrake/events'
import { given, type Scene } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  at,
  atGunnery,
  atHelm,
  fly,
  GUNNER,
  gun,
  kestrel,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'
import { SCIENTIST, told } from './ordnance.fixture.ts'

const DRONE = 'kestrel-drone'
const DEPLOY = { type: 'deploy-drone', ship: 'kestrel', weapon: 'gun' } as const
const GM = { type: 'set-ship', reason: 'test' } as const
const tender = (own: Partial<ShipInput> = {}) => armedWith({ deployed: true, damage: '1d4' }, own)
const deployed = (target: Partial<ShipInput> = {}) =>
  atGunnery(tender(), raider(target)).when(DEPLOY).when(ADVANCE)

/** From engineering to gunnery, with every drone holding still. */
function toGunnery(scene: Scene): Scene {
  scene.when(ADVANCE)
  while (scene.state.turn) scene.when(fly('', scene.state.turn))
  return scene.when(ADVANCE)
}

describe('deploy drone', () => {
  test("brings a Tiny ship of the tier's figures astern as the next round starts", () => {
    const scene = atGunnery(tender({ tier: 6, facing: 'ne' }), raider()).when(DEPLOY)
    expect(told(scene)).toBe("Kestrel's gunner sends out a drone.")
    expect(scene.state.roster).toHaveLength(2)
    expect(scene.when(ADVANCE).ship(DRONE)).toMatchObject({
      side: 'players',
      position: at(-1, 1),
      facing: 'ne',
      hull: 12,
      stats: { size: 'tiny', shields: 0 },
      crew: [{ builtIn: true, skills: { piloting: 6, gunnery: 6 } }],
    })
    expect(scene.status(DRONE)).toMatchObject({ speed: 4, turnDistance: 1, ac: 18, tl: 18 })
    expect(scene.ship('kestrel').effects).toEqual([])
    expect(told(scene)).toContain('Kestrel Drone arrives.')
    expect(told(scene, 'pirates')).toContain('Kestrel Drone is sighted at -1,1')
  })

  test('puts it in the adjacent hex chosen, or the nearest free one', () => {
    const scene = atGunnery(tender(), raider({ position: at(1, 0) }))
    expect(scene.encounter.legalCommands({ type: DEPLOY.type })).toHaveLength(6)
    expect(scene.refuses({ ...DEPLOY, hex: at(0, -2) }).message).toBe('0,-2 is not next to Kestrel.')
    expect(
      scene
        .when({ ...DEPLOY, hex: at(1, 0) })
        .when(ADVANCE)
        .ship(DRONE).position,
    ).toEqual(at(1, -1))
  })

  test("brings one drone, and leaves the ship's other marks", () => {
    const scene = atHelm(tender({ crew: [GUNNER, SCIENTIST] }), raider())
      .when(
        { type: 'target-system', ship: 'kestrel', target: 'raider', system: 'engines' },
        { 'target-system': 20 },
      )
      .when(ADVANCE)
    expect(scene.when(DEPLOY).when(ADVANCE).state.roster).toEqual(['kestrel', 'raider', DRONE])
    expect(scene.ship('kestrel').effects).toMatchObject([{ rule: 'target-system' }])
  })

  test('has three drones', () => {
    const scene = atGunnery(tender(), raider({ position: at(0, -30) }))
    for (let drones = 0; drones < 3; drones++) toGunnery(scene.when(DEPLOY).when(ADVANCE))
    expect(scene.state.roster.slice(2)).toEqual([DRONE, `${DRONE}-2`, `${DRONE}-3`])
    expect(scene.refuses(DEPLOY).code).toBe('cannot-act')
  })

  test('counts the drones of each weapon apart', () => {
    const weapons = [gun({ deployed: true }), gun({ id: 'other', deployed: true })]
    const scene = atGunnery(kestrel({ weapons }), raider({ position: at(0, -30) }))
    for (let drones = 0; drones < 3; drones++) toGunnery(scene.when(DEPLOY).when(ADVANCE))
    expect(scene.refuses(DEPLOY)).toMatchObject({
      code: 'already-used',
      message: 'The gun has no drones left.',
    })
  })

  test('is the only use of the weapon, and needs one', () => {
    expect(atGunnery(tender(), raider()).refuses(SHOOT).code).toBe('illegal-choice')
    expect(atGunnery(kestrel(), raider()).refuses(DEPLOY).message).toBe(
      'Deploy drone needs a deployed weapon.',
    )
  })

  test('needs a ship in flight, then and as the round starts', () => {
    const scene = given({ planet: { class: 'medium' }, ships: [tender()] })
      .when(ADVANCE)
      .when(ADVANCE)
    const land = { ...GM, ship: 'kestrel', layer: 'ground' } as const
    expect(scene.when(DEPLOY).when(land).when(ADVANCE).state.roster).toEqual(['kestrel'])
    expect(toGunnery(scene).refuses(DEPLOY).message).toBe('Kestrel is not in flight.')
  })
})

describe('a drone', () => {
  test.each([
    [-4, 1],
    [-5, 0],
  ])('at 0,1 fires by itself at an enemy at 0,%i %i times', (r, shots) => {
    expect(
      toGunnery(deployed({ position: at(0, r) }))
        .when(ADVANCE)
        .rolls('gunnery'),
    ).toHaveLength(shots)
  })

  test('fires into any arc, and is disabled after three attacks', () => {
    const scene = deployed({ position: at(0, 3) })
    const statuses = [1, 2, 3].map(() => toGunnery(scene).when(ADVANCE, { gunnery: 1 }).ship(DRONE).status)
    expect([statuses, scene.ship(DRONE).hull]).toEqual([['active', 'active', 'disabled'], 0])
    expect(toGunnery(scene).when(ADVANCE).eventsOf('ship-changed')).toEqual([])
  })

  test('can only fly, glide, shoot and snap shot', () => {
    const scene = deployed()
    const types = () =>
      scene.encounter
        .actions({ ship: DRONE, crew: 'drone' })
        .map(({ type }) => type)
        .sort()
    expect(types()).toEqual(['change-role', 'fly', 'glide', 'snap-shot'])
    expect(scene.refuses({ type: 'change-role', ship: DRONE, crew: 'drone', role: 'captain' }).code).toBe(
      'cannot-act',
    )
    scene.when({ type: 'change-role', ship: DRONE, crew: 'drone', role: 'gunner' })
    expect(types()).toEqual(['change-role', 'glide', 'shoot', 'snap-shot'])
    expect(deployed().when(ADVANCE).refuses({ type: 'evade', ship: DRONE }).message).toBe(
      'Evade is not open to Kestrel Drone.',
    )
  })

  test('takes no criticals', () => {
    const scene = toGunnery(deployed({ crew: [GUNNER], weapons: [gun()] }))
    scene.when({ ...SHOOT, ship: 'raider', target: DRONE }, { gunnery: 20, 'weapon-damage': 7 })
    expect(scene.when(ADVANCE, { gunnery: 1 }).ship(DRONE)).toMatchObject({ hull: 1, conditions: {} })
    expect(scene.rolls('critical-system')).toEqual([])
  })

  test('keeps no lost battle going, and gives no experience', () => {
    const scene = given({ ships: [tender(), raider()], experience: { side: 'pirates', partyLevel: 4 } })
    scene
      .when(ADVANCE)
      .when(ADVANCE)
      .when(DEPLOY)
      .when({ ...GM, ship: 'raider', position: at(0, -20) })
    toGunnery(scene.when(ADVANCE))
      .when({ ...GM, ship: 'kestrel', hull: 0 })
      .when(ADVANCE)
    expect(scene.state.outcome).toEqual({ result: 'victory', side: 'pirates' })
    expect(scene.eventsOf('experience-awarded')).toMatchObject([{ difficulty: 'hard' }])
  })
})
