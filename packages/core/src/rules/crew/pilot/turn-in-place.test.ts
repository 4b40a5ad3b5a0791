import { describe, expect, test } from 'vitest'
import { bridge, offers, playTo } from '../bridge.fixture.ts'

const ship = 'kestrel'
const fly = (path) => ({ type: 'fly', ship, path })
const clearSky = (kestrel = {}) => bridge('helm', { speed: 9, ...kestrel }, { position: { q: 20, r: 0 } })

describe('turn in place', () => {
  const turn = { type: 'turn-in-place', ship }

  test.each([
    ['perfect', 0],
    ['good', 0],
    ['average', 0],
    ['poor', -2],
    ['clumsy', -4],
  ])('a ship that is %s takes any facing, at %i to AC and TL', (maneuverability, defense) => {
    const scene = clearSky({ maneuverability }).when(turn)
    expect(scene.refuses(fly('F')).code).toBe('illegal-path')
    expect(
      offers(scene, 'fly')[0]
        .moves.map(({ facing }) => facing)
        .sort(),
    ).toEqual(['n', 'ne', 'nw', 's', 'se', 'sw'])
    expect(scene.when(fly('RRR')).ship(ship)).toMatchObject({ position: { q: 0, r: 0 }, facing: 's' })
    expect(scene.status(ship)).toMatchObject({ ac: 15 + defense, tl: 14 + defense })
  })

  test.each([
    ['average', -2],
    ['clumsy', -4],
  ])('a vortex makes an %s ship a step worse: %i', (maneuverability, defense) => {
    const weapons = [{ id: 'swirl', arc: 'forward', range: 'short', damage: '1d4', vortex: true }]
    const scene = bridge('gunnery', { maneuverability }, { weapons })
    scene.when({ type: 'shoot', ship: 'raider', weapon: 'swirl', target: ship }, { gunnery: 10 })
    expect(playTo(scene, 'helm', 2).when(turn).status(ship).ac).toBe(15 + defense)
  })
})
