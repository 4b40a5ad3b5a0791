import { BOOK, createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { renderMap } from './render-map.ts'

const mapOf = (...hazards) =>
  renderMap(createEncounter({ hazards, ships: [testShip()] }, { seed: 'map' }).state)
const region = {
  hexes: [
    { q: 1, r: 0 },
    { q: -1, r: 1 },
  ],
}

test.each([
  [{ kind: 'asteroid', region }, ['rocks'], '>asteroid<'],
  [
    { kind: 'asteroid', region, heading: 'se', speed: 3 },
    ['rocks', 'course'],
    '>asteroid, moving 3 southeast<',
  ],
  [{ kind: 'massive-asteroid', region }, ['wall'], '>massive asteroid<'],
  [{ kind: 'wormhole', region }, ['link'], '>wormhole<'],
  [{ kind: 'gravity-field', toward: 'n' }, ['pull'], '>gravity field, pulling north<'],
  [
    { kind: 'quasar', toward: 's', edge: { q: 0, r: 2 } },
    ['pull', 'edge'],
    '>quasar, pulling south, to the dashed edge<',
  ],
  [{ kind: 'solar-flare', star: 'nw' }, [], '>solar flare, from the northwest, throughout space<'],
  [{ kind: 'nebula', nature: 'flares', region }, [], '>nebula, flares<'],
])('%j is drawn with %j', (hazard, parts, legend) => {
  const svg = mapOf(hazard)
  expect(
    ['rocks', 'wall', 'course', 'link', 'pull', 'edge'].filter((part) => svg.includes(`class="${part}"`)),
  ).toEqual(parts)
  expect(svg).toContain(legend)
})

test('a school that has yet to appear is not drawn', () => {
  expect(mapOf({ kind: 'paraforan-school' })).not.toContain('paraforan')
})

test('every kind of hazard has a look, with a mark and a character of its own', () => {
  const looks = [...BOOK.hazards.values()].map(({ look }) => look)
  for (const key of ['glyph', 'character'])
    expect(new Set(looks.map((look) => look[key])).size).toBe(looks.length)
})
