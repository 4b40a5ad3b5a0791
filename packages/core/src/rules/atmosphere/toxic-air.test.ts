import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const END = { type: 'end' }
const engineer = { id: 'engineer', role: 'engineer', skills: { engineering: 30 } }

const inToxicAir = (lifeSupport, ship = {}, world = {}) =>
  given({
    ...world,
    atmosphere: { hazards: [{ id: 'smog', kind: 'toxic' }] },
    ships: [testShip({ layer: 'lowest', conditions: { lifeSupport }, ...ship })],
  })

test.each([
  ['glitching', 25],
  ['malfunctioning', 50],
  ['wrecked', 90],
])('%s life support lets it in on %i or less', (condition, chance) => {
  const leaky = inToxicAir(condition).when(END, { toxic: chance })
  expect(leaky.rolls('toxic')).toMatchObject([{ sides: 100, chance, where: { hazard: 'smog' } }])
  expect(leaky.eventsOf('crew-exposed')).toEqual([
    { type: 'crew-exposed', rule: 'toxic', cause: 1, ship: 'kestrel', crew: ['pilot'], to: 'toxic air' },
  ])
  expect(
    inToxicAir(condition)
      .when(END, { toxic: chance + 1 })
      .eventsOf('crew-exposed'),
  ).toEqual([])
})

test('sound life support needs no roll, nor does a ship in space', () => {
  expect(inToxicAir('nominal').when(END).rolls('toxic')).toEqual([])
  expect(inToxicAir('wrecked', { layer: 'space' }).when(END).rolls('toxic')).toEqual([])
})

test('only those who breathe and are unprotected are exposed', () => {
  const crew = [
    { id: 'android', role: 'pilot', breathes: false },
    { id: 'suited', role: 'none', protected: true },
    { id: 'cook', role: 'none' },
  ]
  const leak = (aboard) => inToxicAir('wrecked', { crew: aboard }).when(END, { toxic: 1 })
  expect(leak(crew).eventsOf('crew-exposed')).toMatchObject([{ crew: ['cook'] }])

  const spared = leak(crew.slice(0, 2))
  expect(spared.eventsOf('crew-exposed')).toEqual([])
  expect(spared.eventsOf('noted')).toMatchObject([
    { rule: 'toxic', cause: 1, ship: 'kestrel', note: 'Toxic air leaks in, but nobody aboard is exposed' },
  ])
})

test('a patch counts, and hold it together does not', () => {
  const after = (repair) =>
    inToxicAir('malfunctioning', { crew: [engineer] })
      .when({ ...repair, ship: 'kestrel', system: 'lifeSupport' })
      .when(END)
      .rolls('toxic')
  expect(after({ type: 'patch', hurry: true })).toMatchObject([{ chance: 25 }])
  expect(after({ type: 'hold-it-together' })).toMatchObject([{ chance: 50 }])
})

test('a landed ship rolls, and a disabled one', () => {
  const planet = { class: 'small', size: 8 }
  const landed = inToxicAir('glitching', { layer: 'ground' }, { planet }).when({ type: 'advance' })
  expect(landed.when(END).rolls('toxic')).toHaveLength(1)
  expect(inToxicAir('glitching', { currentHull: 0 }).when(END).rolls('toxic')).toHaveLength(1)
})

test('a crash leads to the 90% roll', () => {
  const scene = inToxicAir('nominal', {}, { planet: { class: 'small', size: 8 } })
    .when({ type: 'advance' })
    .when({ type: 'land', ship: 'kestrel' }, { landing: 1, 'crash-criticals': 1 })
    .when(END, { toxic: 90 })
  expect(scene.rolls('toxic')).toMatchObject([{ chance: 90, success: true }])
})
