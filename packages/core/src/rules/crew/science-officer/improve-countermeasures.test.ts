import { describe, expect, test } from 'vitest'
import { bridge, crewOf, officer, playTo } from '../bridge.fixture.ts'

const ship = 'kestrel'
const aimed = (type, fields = {}) => ({ type, ship, target: 'raider', ...fields })
const shoot = aimed('shoot', { weapon: 'laser' })
const twoOfficers = crewOf({}, officer('ione', 'science-officer'))

describe('improve countermeasures', () => {
  const jam = aimed('improve-countermeasures', { crew: 'sci' })
  const back = { type: 'shoot', ship: 'raider', weapon: 'laser', target: ship }
  const jammed = (scene) => scene.when(jam, { 'improve-countermeasures': 6 })

  test("makes that ship's gunnery keep the worse of two rolls, this round", () => {
    const scene = jammed(bridge('helm')).when({ type: 'pass', ship })
    expect(scene.when({ type: 'evade', ship: 'raider' }).rolls('evade')).toHaveLength(1)
    expect(
      playTo(scene, 'gunnery')
        .when(back, { gunnery: [20, 4] })
        .rolls('gunnery'),
    ).toMatchObject([
      { keep: 'worse', discarded: true },
      { keep: 'worse', success: false },
    ])
    expect(scene.rolls('weapon-damage')).toEqual([])
    expect(scene.when(shoot).rolls('gunnery')).toHaveLength(1)
    expect(playTo(scene, 'gunnery', 2).when(back).rolls('gunnery')).toHaveLength(1)
  })

  test('twice over is no worse than once', () => {
    const scene = jammed(bridge('helm', { crew: twoOfficers })).when(
      { ...jam, crew: 'ione' },
      { 'improve-countermeasures': 6 },
    )
    expect(playTo(scene, 'gunnery').when(back).rolls('gunnery')).toHaveLength(2)
  })

  test('hampers a projectile in flight', () => {
    const weapons = [{ id: 'laser', arc: 'forward', range: 'long', damage: '1d4', tracking: 2 }]
    const scene = jammed(playTo(bridge('gunnery', {}, { weapons }).when(back, { gunnery: 10 }), 'helm', 2))
    expect(playTo(scene, 'gunnery').rolls('gunnery')).toMatchObject([{ keep: 'worse' }, { keep: 'worse' }])
  })

  test('and a moving speech cancel', () => {
    const scene = playTo(jammed(bridge('helm')), 'gunnery').when(
      { type: 'moving-speech', ship: 'raider' },
      { 'moving-speech': 20 },
    )
    expect(
      scene
        .when(back)
        .rolls('gunnery')
        .map(({ keep }) => keep),
    ).toEqual([undefined])
  })
})
