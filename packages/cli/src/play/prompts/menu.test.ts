import { newNotes, Table } from '@aerobrake/table'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { menuFor } from './menu.ts'

test.each([
  [false, ['Scan', 'Target system', 'Balance', 'Pass', 'Glide']],
  [true, ['Scan', 'Target system', 'Balance', 'Glide', 'Pass']],
])('when the pilot is down is %s, the science officer is offered %j', (down, labels) => {
  const crew = [
    { id: 'Vey', role: 'pilot', skills: { piloting: 12 }, down },
    { id: 'Oku', role: 'science-officer', skills: { computers: 10, piloting: 4 } },
  ]
  const sensors = { range: 'short', modifier: 0 }
  const { encounter } = given({
    ships: [
      testShip({ crew, sensors }),
      testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -3 } }),
    ],
  }).when({ type: 'advance' }, { 'raider/helm-order': 20, ...(!down && { 'kestrel/helm-order': 1 }) })
  const { title, items } = menuFor(new Table(encounter, newNotes([], false)), undefined)
  expect(title).toBe("Kestrel's science officer Oku (3 Resolve)")
  expect(items.map(({ label }) => label).slice(0, labels.length)).toEqual(labels)
})
