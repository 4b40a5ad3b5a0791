import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, modifiersOf, offers, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const fly = (path) => ({ type: 'fly', ship, path })
const F = (hexes) => 'F'.repeat(hexes)

describe('flyby', () => {
  const flyby = { type: 'flyby', ship, target: 'raider', arc: 'forward' }
  const shoot = { type: 'shoot', ship, weapon: 'laser', target: 'raider' }
  const pass = (face, path) => bridge('helm', { speed: 12 }).when(flyby, { flyby: face }).when(fly(path))

  test('draws no free attack, and the chosen arc fires at range 1 on any quadrant, this round', () => {
    const scene = pass(14, F(12))
    expect(scene.rolls('gunnery')).toEqual([])
    expect(offers(playTo(scene, 'gunnery'), 'shoot')[0].quadrants).toEqual([
      'forward',
      'port',
      'starboard',
      'aft',
    ])
    expect(modifiersOf(scene.when({ ...shoot, quadrant: 'port' }), 'gunnery')).toEqual({ gunnery: 10 })
    expect(playTo(scene, 'gunnery', 2).refuses(shoot).code).toBe('illegal-target')
  })

  test.each([13, 9])('with a face of %i draws the free attack, and leaves the arcs as they are', (face) => {
    const scene = pass(face, F(12))
    expect(scene.rolls('gunnery')).toMatchObject([{ ship: 'raider', target: ship }])
    expect(playTo(scene, 'gunnery').refuses(shoot).code).toBe('illegal-target')
    expect(scene.status(ship).ac).toBe(15)
  })

  test('gains nothing unless the path does cross the hex', () => {
    expect(playTo(pass(14, 'FRFRF'), 'gunnery').refuses(shoot).code).toBe('illegal-target')
  })

  test('is offered for each arc, against enemies only', () => {
    const scene = bridge('helm', {}, {}, testShip({ id: 'wren', position: { q: 0, r: -2 }, crew: [] }))
    expect(offers(scene, 'flyby').map(({ command }) => `${command.target} ${command.arc}`)).toEqual(
      ['forward', 'port', 'starboard', 'aft'].map((arc) => `raider ${arc}`),
    )
    expect(refusalOf(scene, { ...flyby, target: 'wren' })).toBe(
      'illegal-target: Wren is not an enemy of Kestrel.',
    )
  })

  test.each([
    ['one hex short of the speed', { speed: 5 }, [0, -4], [], true],
    ['at the very end of the move', { speed: 4 }, [0, -4], [], false],
    ['ahead of a ship that faces south-east', { speed: 3, facing: 'se' }, [2, 0], [], true],
    ['astern of a clumsy ship', { maneuverability: 'clumsy' }, [0, 1], [], false],
    ['astern of a perfect ship', { maneuverability: 'perfect', speed: 2 }, [0, 1], [], true],
    ['with a ship beyond it and room to turn', { speed: 5 }, [0, -4], [[0, -5]], true],
    [
      'with a ship beyond it and no turn earned',
      { speed: 3, maneuverability: 'poor' },
      [0, -2],
      [[0, -3]],
      false,
    ],
    [
      'with a ship beyond it and a hex to spare',
      { speed: 4, maneuverability: 'clumsy' },
      [0, -2],
      [[0, -3]],
      true,
    ],
  ])('an enemy %s', (_, kestrel, [q, r], blockers, open) => {
    const others = blockers.map(([q, r]) => testShip({ id: 'wren', position: { q, r }, crew: [] }))
    const scene = bridge('helm', kestrel, { position: { q, r } }, ...others)
    expect(offers(scene, 'flyby')).toHaveLength(open ? 4 : 0)
    if (open) expect(scene.when(flyby).rolls('flyby')).toMatchObject([{ target: 'raider' }])
    else
      expect(refusalOf(scene, flyby)).toBe(
        "illegal-target: Kestrel cannot fly through Raider's hex and out again this round.",
      )
  })
})
