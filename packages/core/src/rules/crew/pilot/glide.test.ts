import { describe, expect, test } from 'vitest'
import { bridge, crewOf, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const fly = (path) => ({ type: 'fly', ship, path })
const clearSky = (kestrel = {}) => bridge('helm', kestrel, { position: { q: 20, r: 0 } })

describe('glide', () => {
  const glide = { type: 'glide', ship, crew: 'eng' }
  const crew = crewOf({ pilot: { role: 'none' }, eng: { ranks: { piloting: 3 } } })

  test("adds 2 to the turn distance, and lends the glider's ranks to AC and TL for the round", () => {
    const scene = clearSky({ crew }).when(glide)
    expect(scene.refuses(fly('FFR')).code).toBe('illegal-path')
    expect(playTo(scene.when(fly('FFFRF')), 'gunnery').status(ship)).toMatchObject({ ac: 18, tl: 17 })
    expect(playTo(scene, 'engineering', 2).status(ship)).toMatchObject({ ac: 15, tl: 14 })
  })

  test("with a pilot aboard, takes the pilot's place and the place of their ranks", () => {
    const scene = clearSky({ crew: crewOf({ eng: { ranks: { piloting: 3 } } }) }).when(glide)
    expect(scene.status(ship).ac).toBe(15 - 12 + 3)
    expect(refusalOf(scene, { type: 'evade', ship })).toBe(
      "already-used: Glide has taken the place of Kestrel's pilot this round.",
    )
  })

  test('is refused once the pilot has acted', () => {
    expect(refusalOf(clearSky().when({ type: 'evade', ship }), glide)).toBe(
      "already-used: Somebody has already acted as Kestrel's pilot this round.",
    )
  })
})
