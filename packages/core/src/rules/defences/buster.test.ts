import { describe, expect, test } from 'vitest'
import { ADVANCE, atGunnery, gun, kestrel, raider } from '../combat/skirmish.fixture.ts'
import { officer } from '../crew/bridge.fixture.ts'
import { quadrants, story, struck } from './defences.fixture.ts'

describe('a buster', () => {
  test.each([
    [30, quadrants(10, 4, 20, 7), quadrants(0, 0, 10, 7), 3],
    [10, quadrants(10, 4, 20, 7), quadrants(0, 4, 20, 7), 0],
    [15, quadrants(10, 4, 20, 7), quadrants(0, 2, 17, 7), 0],
    [15, quadrants(10, 20, 4, 30), quadrants(0, 17, 2, 30), 0],
    [15, quadrants(0), quadrants(0), 7],
  ])('%i into %j leaves %j, and costs %i HP', (damage, shields, after, hull) => {
    expect(struck({ buster: true }, { shields }, damage).ship('raider')).toMatchObject({
      shields: after,
      hull: 100 - hull,
    })
  })

  test('from the side, it spills forward and aft', () => {
    const scene = struck({ buster: true }, { shields: 40, facing: 'ne' }, 16)
    expect(scene.ship('raider').shields).toEqual(quadrants(7, 10, 0, 7))
  })

  test('it is told as one blow', () => {
    expect(story(struck({ buster: true }, { shields: quadrants(10, 4, 20, 7) }, 30))).toContain(
      '30 damage to the forward quadrant. Shields lose 24 (10 forward, 4 port, 10 starboard) and the hull 3 (97 of 100 left).',
    )
  })

  const crew = [officer('eng', 'engineer')]
  const busted = () => struck({ buster: true }, { shields: 40, crew }, 1)
  const dcOf = (scene, command) => scene.when({ ship: 'raider', ...command }).eventsOf('rolled')[0].dc

  test.each([
    [{ type: 'divert', to: 'shields' }, 21],
    [{ type: 'divert', to: 'engines' }, 16],
    [{ type: 'overpower', to: ['engines', 'weapons', 'shields'] }, 26],
    [{ type: 'overpower', to: ['engines', 'weapons', 'science'] }, 21],
  ])('next round, %j is DC %i', (command, dc) => {
    expect(dcOf(busted(), command)).toBe(dc)
  })

  test('that lasts one engineering phase', () => {
    const scene = busted()
    expect(story(scene)).toContain("Diverting to Raider's shields is at +5 DC next round.")
    expect(scene.when(ADVANCE).ship('raider').effects).toEqual([])
    expect(dcOf(scene.when(ADVANCE).when(ADVANCE), { type: 'divert', to: 'shields' })).toBe(16)
  })

  test('two hits are no worse than one', () => {
    const weapons = ['gun', 'second'].map((id) => gun({ id, buster: true }))
    const shots = weapons.map(({ id }) => ({ weapon: id, target: 'raider' }))
    const scene = atGunnery(kestrel({ weapons }), raider())
      .when({ type: 'fire-at-will', ship: 'kestrel', shots }, { gunnery: [19, 19], 'weapon-damage': [1, 1] })
      .when(ADVANCE)
    expect(scene.ship('raider').effects).toHaveLength(1)
  })
})
