import { createEncounter } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { renderMap } from './render-map.ts'

const drawn = (svg: string) => svg.split('class="placed"').length - 1

test('mines in view are drawn for the host and for an enemy, with one line of the legend', () => {
  const hexes = [1, 2, 900].map((r) => ({ q: 0, r }))
  const encounter = createEncounter({
    ships: [
      testShip({
        weapons: [{ model: 'light-frag-mines', arc: 'aft' }],
        minefields: [{ weapon: 'light-frag-mines', hexes }],
      }),
      testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: 3 } }),
    ],
  })
  for (const { state } of [encounter, encounter.as('raiders')]) {
    expect(drawn(renderMap(state))).toBe(3)
    expect(renderMap(state)).toContain('>mine</text>')
  }
})
