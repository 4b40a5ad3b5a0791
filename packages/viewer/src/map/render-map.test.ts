import { BOOK, createEncounter, ruleNames } from '@aerobrake/core'
import { FACINGS, SEVERITIES } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { renderMap } from './render-map.ts'

const stateOf = (scenario) => createEncounter(scenario, { seed: 'map' }).state
const count = (svg, part) => svg.split(`class="${part}"`).length - 1
const markers = (svg) =>
  [...svg.matchAll(/class="ship">.*?translate\((\S+) (\S+)\) rotate\((\S+)\)/g)].map((match) =>
    match.slice(1).map(Number),
  )
const raider = (overrides = {}) =>
  testShip({ id: 'raider', side: 'raiders', hull: 77, position: { q: 0, r: -9 }, facing: 's', ...overrides })

test.each(FACINGS.map((facing, index) => [facing, 60 * index]))(
  'a lone ship facing %s is centred under the caption and turned %i°',
  (facing, degrees) => {
    expect(markers(renderMap(stateOf({ ships: [testShip({ facing })] })))).toEqual([[400, 322, degrees]])
  },
)

test('north is up, and center puts a hex in the middle', () => {
  const state = stateOf({ ships: [testShip(), raider({ position: { q: 0, r: -2 } })] })
  const [[x, y], north] = markers(renderMap(state, { center: { q: 0, r: 0 }, width: 1000, height: 1000 }))
  expect([x, y, north[0]]).toEqual([500, 522, 500])
  expect(north[1]).toBeLessThan(y)
})

test('a name stays text, and holds nothing that XML forbids', () => {
  const name = '</text><a b="c">&\u0007\ud800\u202e'
  const svg = renderMap(stateOf({ name, ships: [testShip({ name })] }))
  expect(svg).toContain('&#60;/text&#62;&#60;a b=&#34;c&#34;&#62;&#38;\uFFFD\uFFFD\uFFFD')
  expect(svg).not.toContain('<a ')
})

function inGunnery(weapon) {
  const crew = [
    { id: 'pilot', role: 'pilot' },
    { id: 'gunner', role: 'gunner' },
  ]
  const scene = given({
    ships: [
      testShip({ crew, weapons: [{ id: 'gun', arc: 'forward', range: 'long', damage: '1d4', ...weapon }] }),
      raider(),
    ],
  })
  while (scene.state.phase !== 'gunnery') {
    const { turn } = scene.state
    scene.when(turn ? { type: 'fly', ship: turn, path: 'F' } : { type: 'advance' })
  }
  return scene
}
const shoot = { type: 'shoot', ship: 'kestrel', weapon: 'gun', target: 'raider' }

test.each([
  ['a hit', {}, 19, { hit: 1, miss: 0, projectile: 0 }],
  ['a miss', {}, 2, { hit: 0, miss: 1, projectile: 0 }],
  ['a torpedo under way', { tracking: 3 }, 19, { hit: 0, miss: 0, projectile: 1 }],
])('%s is drawn as one', (_, weapon, gunnery, drawn) => {
  const { state, events } = inGunnery(weapon).when(shoot, { gunnery })
  const svg = renderMap(state, { events })
  expect({ hit: count(svg, 'hit'), miss: count(svg, 'miss'), projectile: count(svg, 'projectile') }).toEqual(
    drawn,
  )
})

test("on its target's map, a torpedo's launch is no hit", () => {
  const { state, log } = inGunnery({ tracking: 1 }).when(shoot, { gunnery: 19 }).encounter.as('raiders')
  const svg = renderMap(state, { events: log.entries.at(-1).events })
  expect([count(svg, 'hit'), count(svg, 'projectile')]).toEqual([0, 1])
})

test("on its target's map, a torpedo that flies on is no hit", () => {
  const scene = inGunnery({ tracking: 1 }).when(shoot, { gunnery: 19 })
  do {
    const { turn } = scene.state
    const opensGunnery = scene.state.phase === 'helm' && !turn
    scene.when(
      turn ? { type: 'fly', ship: turn, path: '' } : { type: 'advance' },
      opensGunnery ? { gunnery: 19 } : {},
    )
  } while (scene.state.phase !== 'gunnery')
  const { state, log } = scene.encounter.as('raiders')
  const svg = renderMap(state, { events: log.entries.at(-1).events })
  expect([count(svg, 'hit'), count(svg, 'projectile')]).toEqual([0, 1])
})

test('the state alone gives the trails, and a hit that has yet to land', () => {
  const svg = renderMap(inGunnery({}).when(shoot, { gunnery: 19 }).state)
  expect([count(svg, 'trail'), count(svg, 'hit')]).toEqual([2, 1])
})

test("a seat's map has the contact without its hull, and its trail from the events", () => {
  const { state, log } = inGunnery({}).encounter.as('players')
  const svg = renderMap(state)
  expect(svg).toContain('Raider: at 0,-8, facing s, layer space.')
  expect(count(svg, 'trail')).toBe(1)
  expect(count(renderMap(state, { events: log.entries.flatMap(({ events }) => events) }), 'trail')).toBe(2)
})

test('a contact that is out of sight is not drawn', () => {
  const { state } = inGunnery({}).encounter.as('players')
  const svg = renderMap({ ...state, contacts: { raider: { ...state.contacts.raider, place: undefined } } })
  expect(count(svg, 'ship')).toBe(1)
  expect(svg).toContain('Raider: not on the map.')
})

test.each([
  [3, 1],
  [false, 0],
])('a planet with rings %s', (rings, drawn) => {
  const scene = given({
    planet: { name: 'Orrow', class: 'small-gas-giant', size: 20, rings },
    ships: [raider()],
  })
  expect(['planet', 'well'].map((part) => count(renderMap(scene.state), part))).toEqual([1, 0])
  const svg = renderMap(scene.when({ type: 'advance' }).state)
  expect(['planet', 'well', 'rings'].map((part) => count(svg, part))).toEqual([1, 1, drawn])
  expect(svg).toContain('>Orrow<')
})

test.each([
  [{}, 'damaging air, everywhere'],
  [{ layers: ['highest'] }, 'damaging air, throughout highest layer'],
  [{ layers: ['lowest', 'third'] }, 'damaging air, throughout third and lowest layers'],
  [{ region: { center: { q: 9, r: 9 }, radius: 1 } }, 'damaging air, outlined, in all layers'],
])('damaging air with %j is "%s" in the legend', (reach, words) => {
  const atmosphere = { density: 'thin', hazards: [{ kind: 'damaging', ...reach }] }
  expect(renderMap(stateOf({ atmosphere, ships: [testShip()] }))).toContain(`>${words}</text>`)
})

test('ships two million hexes apart, in a region as wide, both fit a small picture', () => {
  const hazards = [{ kind: 'toxic', region: { center: { q: 0, r: 0 }, radius: 1_000_000 } }]
  const ships = [
    testShip({ position: { q: -1_000_000, r: 0 } }),
    raider({ position: { q: 1_000_000, r: 0 } }),
  ]
  const svg = renderMap(stateOf({ atmosphere: { density: 'thin', hazards }, ships }))
  expect(count(svg, 'ship')).toBe(2)
  expect(svg).toContain('1 cell = 50,000 hexes')
  expect(svg.length).toBeLessThan(20_000)
})

test('the farthest hex that can be asked for is drawn', () => {
  const center = { q: 0, r: Number.MAX_SAFE_INTEGER }
  expect(count(renderMap(stateOf({ ships: [testShip()] }), { center }), 'pointer')).toBe(1)
})

test('200 ships among 2,000 hazards stay under 500 kB, with a legend that counts what it leaves out', () => {
  const hazards = Array.from({ length: 2000 }, (_, index) => ({
    kind: ruleNames(BOOK).hazards[index % 4],
    severity: SEVERITIES[index % 3],
    region: { center: { q: index % 47, r: (index % 43) - 10 }, radius: index % 5 },
  }))
  const ships = Array.from({ length: 200 }, (_, index) =>
    testShip({ id: `s${index}`, position: { q: 2 * (index % 20), r: Math.floor(index / 20) } }),
  )
  const state = stateOf({ atmosphere: { density: 'thin', hazards }, ships })
  const svg = renderMap(state)
  expect([count(svg, 'ship'), count(svg, 'hazard')]).toEqual([200, 12])
  expect(svg.length).toBeLessThan(500_000)
  expect(renderMap(state, { width: 200, height: 200 })).toMatch(/>\+1[12] more</)
})

test('each of the hazards of one kind keeps its own layers in the legend', () => {
  const region = { center: { q: 9, r: 9 }, radius: 1 }
  const hazards = [{ layers: ['highest'] }, { region }, { region, layers: ['lowest'] }].map((reach) => ({
    kind: 'damaging',
    ...reach,
  }))
  const svg = renderMap(stateOf({ atmosphere: { density: 'thin', hazards }, ships: [testShip()] }))
  expect(svg.match(/(?<=>damaging air, )[^<]+/g)).toEqual([
    'throughout highest layer',
    'outlined, in all layers',
    'outlined, in lowest layer',
  ])
})

test('ships that share a hex stand apart, each with its facing and its name', () => {
  const state = stateOf({
    ships: FACINGS.map((facing, q) =>
      testShip({ id: facing, name: `Bound ${facing}`, facing, position: { q, r: 0 } }),
    ),
  })
  const ships = Object.fromEntries(
    FACINGS.map((id) => [id, { ...state.ships[id], position: { q: 0, r: 0 } }]),
  )
  const svg = renderMap({ ...state, ships }, { zoom: 0.2 })
  const drawn = markers(svg)
  expect(drawn.map(([, , degrees]) => degrees)).toEqual([0, 60, 120, 180, 240, 300])
  const gaps = drawn.flatMap(([x, y], index) =>
    drawn.slice(0, index).map(([a, b]) => Math.hypot(x - a, y - b)),
  )
  // A silhouette is 24 pixels long at its smallest.
  expect(Math.min(...gaps)).toBeGreaterThan(24)
  for (const facing of FACINGS) expect(svg).toContain(`>Bound ${facing}</text>`)
})

test.each([
  [[], true],
  [['players'], false],
])('a hiding ship that is found by %j is tagged hidden: %s', (foundBy, tagged) => {
  const state = stateOf({ ships: [raider()] })
  const effects = [{ kind: 'hidden', id: 1, rule: 'hiding', foundBy }]
  expect(
    renderMap({ ...state, ships: { raider: { ...state.ships.raider, effects } } }).includes('hidden'),
  ).toBe(tagged)
})

test.each([
  [{ 'lightning-strike': 25, 'lightning-dodge': 20 }, 1],
  [{ 'lightning-strike': 26 }, 0],
])('in a light storm, %j leaves %i marks of a strike', (dice, marks) => {
  const atmosphere = { density: 'thin', hazards: [{ kind: 'electric-storm', severity: 'light' }] }
  const { state, events } = given({ atmosphere, ships: [testShip({ layer: 'third' })] })
    .when({ type: 'advance' })
    .when({ type: 'fly', ship: 'kestrel', path: '' })
    .when({ type: 'advance' }, dice)
  const svg = renderMap(state, { events })
  expect([count(svg, 'strike'), svg.includes('>struck by lightning<')]).toEqual([marks, marks > 0])
})

test('a map has a north mark, the coordinates of hexes, and named moons', () => {
  const moons = ['Cask', 'Mote'].map((name) => ({ name, class: 'tiny', size: 3 }))
  const svg = renderMap(stateOf({ planet: { class: 'small-gas-giant', size: 20, moons }, ships: [raider()] }))
  expect([count(svg, 'north'), count(svg, 'moon')]).toEqual([1, 2])
  for (const words of ['Cask', 'Mote', '0,-9 · space', '5,0']) expect(svg).toContain(`>${words}</text>`)
})

test.each([
  [{ width: 199 }, 'width: must be at least 200'],
  [{ height: 4001 }, 'height: is over the limit of 4000'],
  [{ width: '800' }, 'width: expected a number, found "800"'],
  [{ zoom: 0 }, 'zoom: must be at least 0.01'],
  [{ theme: 'sepia' }, 'theme: unknown value "sepia"; expected one of dark, light'],
  [{ center: 'kestrel' }, 'center: expected a mapping, found "kestrel"'],
  [{ include: [{ q: 1 }] }, 'include[0].r: is missing'],
  [{ width: null }, 'width: is missing'],
  [{ zoom: null }, 'zoom: is missing'],
  [{ events: 5 }, 'events: expected a list, found 5'],
  [{ events: [null] }, 'events[0]: is missing'],
  [{ events: [{ n: 1, command: { type: 'advance' }, events: [] }] }, 'events[0].type: is missing'],
  [null, 'options: expected a mapping, found nothing'],
])('%j is refused', (options, message) => {
  expect(() => renderMap(stateOf({ ships: [testShip()] }), options)).toThrow(message)
})
