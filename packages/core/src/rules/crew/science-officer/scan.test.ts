import { describe, expect, test } from 'vitest'
import { bridge, crewOf, playTo } from '../bridge.fixture.ts'

const ship = 'kestrel'
const aimed = (type, fields = {}) => ({ type, ship, target: 'raider', ...fields })
const scan = aimed('scan')

describe('scan', () => {
  const weapons = [
    { id: 'light', arc: 'forward', range: 'short', damage: '4d4', pcu: 10 },
    { id: 'hungry', arc: 'forward', range: 'short', damage: '1d4', pcu: 30 },
  ]
  const expert = (computers) =>
    bridge('helm', { crew: crewOf({ sci: { skills: { computers } } }) }, { weapons, cargo: 'Salt' })

  function known(scene) {
    const { basics, defenses, weapons, cargo, details } = scene.encounter.as('players').state.contacts.raider
    return [
      basics && 'basics',
      defenses && 'defenses',
      ...weapons.map(({ id }) => id),
      cargo,
      details && 'the rest',
    ].filter(Boolean)
  }
  const ORDER = ['basics', 'defenses', 'hungry', 'light', 'Salt', 'the rest']

  test.each([
    [-1, 0],
    [0, 1],
    [4, 1],
    [5, 2],
    [10, 3],
    [15, 4],
    [20, 5],
    [25, 6],
  ])('a margin of %i learns %i items, in order', (margin, items) => {
    expect(known(expert(15 + margin).when(scan, { scan: 1 }))).toEqual(ORDER.slice(0, items))
  })

  test('each scan goes on from the last, and stops at the end', () => {
    const scene = expert(25).when(scan, { scan: 1 })
    expect(scene.eventsOf('scanned')).toMatchObject([
      { rule: 'scan', side: 'players', target: 'raider', items: 3 },
    ])
    expect(playTo(scene, 'helm', 2).when(scan, { scan: 20 }).eventsOf('scanned')).toMatchObject([
      { items: 6 },
    ])
  })
})
