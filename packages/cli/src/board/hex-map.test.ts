import { createEncounter } from '@aerobrake/core'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, it } from 'vitest'
import { hexMap } from './hex-map.ts'

const ROOMY = { columns: 80, lines: 30 }

function mapOf(places: readonly object[], rest = {}) {
  const ships = places.map((place, index) => testShip({ id: `ship-${index}`, layer: 'space', ...place }))
  return hexMap(createEncounter({ ships, ...rest }).state, ROOMY)
}

/** The line and the column of some text. */
function find(lines: readonly string[], text: string) {
  const line = lines.findIndex((row) => row.includes(text))
  return [line, lines[line].indexOf(text)]
}

describe('the text map', () => {
  it.each([
    ['n', { q: 0, r: -1 }, [-2, 0], '↑'],
    ['ne', { q: 1, r: -1 }, [-1, 4], '↗'],
    ['se', { q: 1, r: 0 }, [1, 4], '↘'],
    ['s', { q: 0, r: 1 }, [2, 0], '↓'],
    ['sw', { q: -1, r: 1 }, [1, -4], '↙'],
    ['nw', { q: -1, r: 0 }, [-1, -4], '↖'],
  ])('draws the hex to the %s there', (facing, position, [down, across], arrow) => {
    const lines = mapOf([
      { name: 'Wren', position: { q: 0, r: 0 }, facing },
      { name: 'Moth', position, facing: 'n' },
    ])
    const [line, column] = find(lines, `W${arrow}`)
    expect(find(lines, 'M↑')).toEqual([line + down, column + across])
  })

  it('draws each hex of a region, and names it in the key', () => {
    const hazards = [{ kind: 'toxic', region: { center: { q: 0, r: 0 }, radius: 1 } }]
    const lines = mapOf([{ position: { q: 0, r: 0 }, facing: 'n' }], {
      atmosphere: { density: 'thin', hazards },
    })
    expect(lines.pop()).toBe(' % toxic air')
    expect(lines.join('').match(/%/g)).toHaveLength(6)
  })

  it('shrinks to fit ships that are far apart, and gives twins their own letters', () => {
    const lines = mapOf([
      { name: 'Wren', position: { q: -900_000, r: 0 }, facing: 'n' },
      { name: 'Wasp', position: { q: 900_000, r: 5 }, facing: 's' },
    ])
    expect(lines.pop()).toMatch(/each mark is \d+ hexes across/)
    expect(lines.length).toBeLessThanOrEqual(ROOMY.lines)
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(ROOMY.columns)
    expect(lines.join('\n')).toMatch(/W↑.*A↓/s)
  })
})

it('marks the terrain that the rules declare, with rings over the gravity well', () => {
  const ringRegion = { hexes: [{ q: 1, r: 0 }] }
  const planet = { class: 'tiny', size: 5, air: false, moons: [], rings: 2, ringRegion }
  const { state } = given({ planet, ships: [testShip({ position: { q: 0, r: 0 } })] }).when({
    type: 'advance',
  })
  const drawn = [...hexMap(state, { columns: 80, lines: 24 }).slice(0, -1).join('')]
  // A well of one hex is the planet's six neighbours.
  expect(['○', '='].map((mark) => drawn.filter((each) => each === mark).length)).toEqual([5, 1])
})
