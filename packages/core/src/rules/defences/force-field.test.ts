import { describe, expect, test } from 'vitest'
import {
  ADVANCE,
  armedWith,
  atGunnery,
  gun,
  hit,
  kestrel,
  raider,
  SHOOT,
} from '../combat/skirmish.fixture.ts'
import { quadrants, story } from './defences.fixture.ts'

describe('a force field', () => {
  const armed = (ship, arc = 'forward') => atGunnery(armedWith({ forceField: 15, arc }, ship), raider())

  test.each([
    [20, 5, 15],
    [15, 0, 15],
    [1, 0, 1],
  ])('from %i SP leaves %i, and adds %i', (shields, left, added) => {
    const scene = hit(armed({ shields: quadrants(shields, 30) }), 4)
    expect(scene.ship('kestrel').shields).toEqual(quadrants(left, 30))
    expect(story(scene)).toContain(`4 + ${added} (force field) = ${4 + added} damage`)
    expect(scene.ship('raider').hull).toBe(96 - added)
  })

  test('a miss costs the shields all the same', () => {
    expect(armed({ shields: 80 }).when(SHOOT, { gunnery: 1 }).ship('kestrel').shields).toEqual(
      quadrants(5, 20),
    )
  })

  test('a turret draws on the strongest quadrant, and on the first of equals', () => {
    const scene = armed({ shields: quadrants(0, 20, 20, 3) }, 'turret').when(SHOOT)
    expect(scene.ship('kestrel').shields).toEqual(quadrants(0, 5, 20, 3))
  })

  test('each of two weapons has what it drew', () => {
    const weapons = ['gun', 'second'].map((id) => gun({ id, forceField: 15 }))
    const shots = weapons.map(({ id }) => ({ weapon: id, target: 'raider' }))
    const scene = atGunnery(kestrel({ weapons, shields: 80 }), raider())
      .when({ type: 'fire-at-will', ship: 'kestrel', shots }, { gunnery: [19, 19], 'weapon-damage': [1, 1] })
      .when(ADVANCE)
    expect(scene.eventsOf('damaged').map(({ amount }) => amount)).toEqual([16, 6])
  })

  test.each([
    [{ shields: quadrants(0, 30) }, 'The gun has no shields to draw on.'],
    [{ deflectors: 5 }, 'The gun cannot draw on deflectors.'],
  ])('it cannot fire with %j', (ship, message) => {
    expect(armed(ship).refuses(SHOOT)).toMatchObject({ code: 'illegal-choice', message })
  })
})
