import { formatTier } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import { bareShip, errorOf, linesOf } from '../../../../tests/fixtures/inputs.ts'
import { parseScenario } from './parse-scenario.ts'

const shipOf = (fields: object) => parseScenario({ ships: [bareShip(fields)] }).ships[0]
const refused = (scenario: object) => linesOf(() => parseScenario({ ships: [bareShip()], ...scenario }))
const refusedShip = (fields: object) => refused({ ships: [bareShip(fields)] })
const pilot = { id: 'vey', role: 'pilot', ranks: { piloting: 4 } }
const laser = { id: 'laser', arc: 'forward', range: 'short', damage: '2d4' }

test('a bare scenario gets its defaults', () => {
  expect(parseScenario({ ships: [bareShip()] })).toEqual({
    name: 'Encounter',
    rulings: {},
    ships: [
      bareShip({
        name: 'Kestrel',
        turnDistance: 1,
        damageThreshold: 0,
        criticalThreshold: 13,
        shields: { forward: 0, port: 0, starboard: 0, aft: 0 },
        maxShields: 0,
        countermeasures: 0,
        powerCore: 0,
        computer: { bonus: 0, nodes: 0 },
        sensors: { range: 'medium', modifier: 0 },
        modifiers: {},
        conditions: {},
        resolve: 3,
        acceleration: 8,
        aerodynamic: true,
        physicalDR: 0,
        crew: [],
        weapons: [],
      }),
    ],
  })
})

test("the result is frozen, and the caller's objects are neither frozen nor changed", () => {
  const input = { ships: [bareShip({ position: { q: -0, r: 1 }, crew: [structuredClone(pilot)] })] }
  const before = structuredClone(input)
  const [ship] = parseScenario(input).ships
  expect(input).toStrictEqual(before)
  expect([input, input.ships, input.ships[0], input.ships[0].crew[0].ranks].some(Object.isFrozen)).toBe(false)
  expect([ship, ship.crew, ship.crew[0].ranks].every(Object.isFrozen)).toBe(true)
  expect(ship.position).toStrictEqual({ q: 0, r: 1 })
})

test('a checked scenario is not checked again, unless it needed house rules', () => {
  const plain = parseScenario({ ships: [bareShip()] })
  expect(parseScenario(plain)).toBe(plain)
  const input = { atmosphere: { hazards: [{ kind: 'meteors' }] }, ships: [bareShip()] }
  const house = parseScenario(input, { hazardKinds: ['meteors'] })
  expect(errorOf(() => parseScenario(house)).message).toContain('unknown value "meteors"')
})

describe('a ship', () => {
  test.each([
    [{ hull: 4 }, { criticalThreshold: 1 }],
    [{ hull: 14 }, { criticalThreshold: 2 }],
    [{ hull: '1,200' }, { hull: 1200 }],
    [{ hull: '1e3' }, { hull: 1000 }],
    [{ tier: 5 }, { resolve: 4 }],
    [{ size: 'large' }, { aerodynamic: true }],
    [{ size: 'huge' }, { aerodynamic: false }],
    [{ size: 'huge', aerodynamic: 'yes' }, { aerodynamic: true }],
    [{ shields: 43 }, { shields: { forward: 13, port: 10, starboard: 10, aft: 10 }, maxShields: 43 }],
    [{ shields: 'none' }, { maxShields: 0 }],
    [{ shields: 40, maxShields: 40 }, { maxShields: 40 }],
    [{ currentHull: -65 }, { currentHull: -65 }],
    [{ computer: { bonus: 2 } }, { computer: { bonus: 2, nodes: 1 } }],
    [{ sensors: 'None' }, { sensors: false }],
    [{ sensors: 'Long' }, { sensors: { range: 'long', modifier: 0 } }],
    [{ maneuverability: 'clumsy' }, { turnDistance: 4 }],
    [{ maneuverability: 'clumsy (turn 5)' }, { maneuverability: 'clumsy', turnDistance: 5 }],
    [{ maneuverability: 'poor (turn 3)', 'Turn Distance': 6 }, { turnDistance: 6 }],
    [{ facing: 'North-East' }, { facing: 'ne' }],
    [{ facing: 'south west' }, { facing: 'sw' }],
    [{ facing: 'SE' }, { facing: 'se' }],
    [{ id: 7 }, { id: '7' }],
    [{ id: 'élan’s luck' }, { id: "élan's luck", name: "Élan's luck" }],
    [{ crew: [pilot] }, { ac: 18, tl: 17 }],
    [
      { crew: [pilot], ac: { base: 14 } },
      { ac: 18, tl: 17 },
    ],
    [
      { crew: [pilot], tl: { base: 10 } },
      { ac: 18, tl: 14 },
    ],
    [{ crew: [{ ...pilot, role: 'gunner' }], ac: { base: 14 } }, { ac: 14 }],
    [
      {
        crew: [
          { ...pilot, down: true },
          { id: 'oku', role: 'pilot' },
        ],
        ac: { base: 14 },
      },
      { ac: 14 },
    ],
    [{ weapons: [laser], orders: { freeAttack: 'laser' } }, { orders: { freeAttack: 'laser' } }],
    [{ weapons: [{ ...laser, class: 'heavy' }] }, { weapons: [{ class: 'heavy' }] }],
    [{ size: 'huge', weapons: [{ ...laser, class: 'capital' }] }, { weapons: [{ class: 'capital' }] }],
  ])('%j has %j', (fields, expected) => {
    expect(shipOf(fields)).toMatchObject(expected)
  })

  test.each([
    [1 / 4, '1/4', ['1/4', '¼', 0.25, '.25']],
    [1 / 3, '1/3', ['1 / 3', '⅓', 0.33, 0.334, 0.3333333333333333]],
    [1 / 2, '1/2', ['1/2', '½', 0.5, '0.5', '0,5', 'Tier 1/2']],
    [1, '1', [1, '1', 'TIER 1']],
    [20, '20', [20]],
  ])('tier %d is printed %s and typed %j', (tier, printed, spellings) => {
    expect(spellings.map((typed) => shipOf({ tier: typed }).tier)).toEqual(spellings.map(() => tier))
    expect(formatTier(tier)).toBe(printed)
  })

  test.each([0, 21, 1.5, 0.32, 0.34, '2/3'])('there is no tier %j', (tier) => {
    expect(refusedShip({ tier })).toEqual([
      `ships[0].tier: expected 1/4, 1/3, 1/2 or a whole number from 1 to 20, found ${JSON.stringify(tier)}`,
    ])
  })

  test.each([
    [{ id: 'constructor' }, 'id: is a reserved word: choose another id'],
    [{ id: 'a/b' }, `id: "a/b" must start with a letter or digit and hold only those, spaces and _ . ' -`],
    [{ id: true }, 'id: expected text, found true'],
    [{ hull: null }, 'hull: is missing'],
    [{ hull: '1,20' }, 'hull: expected a number, found "1,20"'],
    [{ hull: '-' }, 'hull: expected a number, found "-"'],
    [{ ac: 'high' }, 'ac: expected a number or a mapping, found "high"'],
    [{ ac: 1.5 }, 'ac: expected a whole number, found 1.5'],
    [{ ac: {} }, 'ac.base: is missing'],
    [{ shields: '-4' }, 'shields: must be at least 0'],
    [{ sensors: 5 }, 'sensors: expected a mapping or false, found 5'],
    [{ crew: {} }, 'crew: expected a list, found a mapping'],
    [{ position: [1, 2, 3] }, 'position: expected a mapping, found a list'],
    [{ aerodynamic: 'maybe' }, 'aerodynamic: expected true or false, found "maybe"'],
    [{ facing: 3 }, 'facing: unknown value 3; expected one of n, ne, se, s, sw, nw'],
    [{ currentHull: 66 }, 'currentHull: must be from -65 to 65'],
    [{ currentHull: -66 }, 'currentHull: must be from -65 to 65'],
    [{ shields: 40, maxShields: 39 }, 'maxShields: is less than the starting shields'],
    [{ weapons: [laser, laser] }, 'weapons[1].id: "laser" is used twice'],
    [
      { crew: ['a', 'b'].map((id) => ({ id, role: 'captain' })) },
      'crew[1].role: a ship has only one captain',
    ],
    [
      { size: 'small', weapons: [{ ...laser, class: 'heavy' }] },
      'weapons[0]: a heavy weapon needs a medium or larger ship',
    ],
    [
      { size: 'large', weapons: [{ ...laser, class: 'capital' }] },
      'weapons[0]: a capital weapon needs a huge or larger ship',
    ],
    [
      { weapons: [{ ...laser, tracking: 8 }], orders: { freeAttack: 'laser' } },
      'orders.freeAttack: the ship has no direct-fire weapon "laser"',
    ],
    [
      { weapons: [laser], orders: { freeAttack: 'lazer' } },
      'orders.freeAttack: the ship has no direct-fire weapon "lazer"; did you mean "laser"?',
    ],
    [{ import: 'ship.json' }, 'import: only readScenario can load a ship file: use it, or importShip'],
  ])('%j is refused', (fields, problem) => {
    expect(refusedShip(fields)).toEqual([`ships[0].${problem}`])
  })

  test.each([
    [{ hull: 'x', currentHull: 99 }],
    [{ shields: { forward: 9 }, maxShields: 1 }],
    [{ size: 'x', weapons: [{ ...laser, class: 'capital' }] }],
    [{ weapons: 3, orders: { freeAttack: 'laser' } }],
  ])('a faulty field in %j sets off no check that rests on it', (fields) => {
    const { problems } = errorOf(() => shipOf(fields))
    expect([...new Set(problems.map(({ path }) => path[2]))]).toEqual([Object.keys(fields)[0]])
  })
})

describe('the world', () => {
  test('hazards without ids are named for their kind', () => {
    const hazards = [{ kind: 'Toxic' }, { kind: 'toxic' }, { kind: 'damaging', id: 'toxic-2' }]
    const { atmosphere } = parseScenario({ atmosphere: { hazards }, ships: [bareShip()] })
    expect(atmosphere.hazards.map(({ id }) => id)).toEqual(['toxic', 'toxic-3', 'toxic-2'])
  })

  test('a side has one spelling, and experience goes to the first by default', () => {
    const ships = [
      bareShip({ side: 'Red Team' }),
      bareShip({ id: 'b', side: 'red-team' }),
      bareShip({ id: 'c', side: 'blue' }),
    ]
    const scenario = parseScenario({
      ships,
      escape: { side: 'BLUE', distance: 9 },
      experience: { partyLevel: 1 },
    })
    expect(scenario.ships.map(({ side }) => side)).toEqual(['Red Team', 'Red Team', 'blue'])
    expect([scenario.escape.side, scenario.experience.side]).toEqual(['blue', 'Red Team'])
    expect(parseScenario({ ships, experience: { partyLevel: 1, side: 'Blue' } }).experience.side).toBe('blue')
  })

  const origin = { q: 0, r: 0 }
  const giant = { class: 'small-gas-giant' }
  const within = (region: object) => ({ atmosphere: { hazards: [{ kind: 'toxic', region }] } })
  const REGION = 'atmosphere.hazards[0].region: give either center and radius, or hexes'
  const airless = { density: 'none' }
  const enemy = bareShip({ id: 'raider', side: 'raiders' })

  test.each([
    within({ center: origin, radius: 0 }),
    within({ hexes: [origin] }),
    { atmosphere: airless, planet: { class: 'tiny', air: false } },
    { atmosphere: { density: 'thin' }, planet: { class: 'tiny' } },
    { planet: giant, ships: [bareShip({ layer: 'third' })] },
    { planet: giant, ships: [bareShip({ size: 'huge' }), enemy] },
    {
      planet: giant,
      ships: [bareShip({ layer: 'third', size: 'huge', buffaloWings: true, position: origin }), enemy],
    },
    { planet: { class: 'large' }, ships: [bareShip({ layer: 'third', size: 'huge' }), enemy] },
    { ships: [bareShip({ position: origin }), bareShip({ id: 'b', position: { q: 0, r: 1 } })] },
  ])('%j is accepted', (scenario) => {
    expect(parseScenario({ ships: [bareShip()], ...scenario })).toMatchObject(scenario)
  })

  test.each([
    [{ ships: [] }, 'ships: must not be empty'],
    [{ ships: [bareShip(), bareShip()] }, 'ships[1].id: "kestrel" is used twice'],
    [within({ center: origin }), REGION],
    [within({ radius: 1, hexes: [] }), REGION],
    [within({ center: origin, radius: 1, hexes: [] }), REGION],
    [{ planet: { class: 'tiny', air: false, caustic: 1 } }, 'planet.caustic: needs air'],
    [{ planet: { ...giant, air: false } }, 'planet.air: a gas giant always has air'],
    [
      { atmosphere: { density: 'thin' }, planet: { class: 'tiny', air: false } },
      'atmosphere.density: must be none: the planet has no air',
    ],
    [{ atmosphere: airless, planet: giant }, 'atmosphere.density: cannot be none: the planet has air'],
    [
      { atmosphere: airless, planet: { class: 'tiny', air: true } },
      'atmosphere.density: cannot be none: the planet has air',
    ],
    [
      { atmosphere: airless, planet: { class: 'tiny', caustic: true } },
      'atmosphere.density: cannot be none: the planet is caustic, so it has air',
    ],
    [
      { experience: { partyLevel: 1, side: 'x' } },
      'experience.side: no ship is on the side "x"; expected "players"',
    ],
    [
      { escape: { side: 'b', distance: 1 }, ships: [bareShip(), bareShip({ id: 'b', side: [] })] },
      'ships[1].side: expected text, found a list',
    ],
    [{ ships: [bareShip({ layer: 'third' })] }, 'ships[0].layer: there is no atmosphere or planet here'],
    [{ planet: giant, ships: [bareShip({ layer: 'ground' })] }, 'ships[0].layer: a gas giant has no ground'],
    [
      { planet: giant, ships: [bareShip({ layer: 'third', size: 'huge' })] },
      'ships[0].layer: only an aerodynamic or Buffalo-Winged ship can enter a gas giant',
    ],
    [
      { planet: { class: 'tiny' }, ships: [bareShip({ layer: 'ground' }), enemy] },
      'ships[0].position: is missing: a ship that starts hidden needs one',
    ],
    [
      { planet: giant, ships: [bareShip({ layer: 'third' }), enemy] },
      'ships[0].position: is missing: a ship that starts hidden needs one',
    ],
    [
      { ships: [bareShip({ position: origin }), { ...enemy, position: origin }] },
      'ships[1].position: kestrel is already in that hex',
    ],
  ])('%j is refused', (scenario, problem) => {
    expect(refused(scenario)).toEqual([problem])
  })
})
