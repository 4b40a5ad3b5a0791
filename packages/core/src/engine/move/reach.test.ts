import { type Command, FACINGS, type ScenarioInput, type ShipInput } from '@aerobrake/events'
import { given, type Scene, testShip } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'
import { decide } from '../../encounter/decide.ts'
import {
  ADVANCE,
  armedWith,
  at,
  atHelm,
  fly,
  GUNNER,
  gun,
  hit,
  PILOT,
  raider,
} from '../../rules/combat/skirmish.fixture.ts'
import { everyPath } from './every-path.fixture.ts'
import { allowanceOf } from './helm.ts'

const movesOf = (scene: Scene, ship = 'kestrel') =>
  scene.encounter.legalCommands({ ship, type: 'fly' })[0]?.moves ?? []
const moveTo = (scene: Scene, q: number, r: number, facing: string) =>
  movesOf(scene).find((move) => move.position.q === q && move.position.r === r && move.facing === facing)
const damaging = (...hexes: ReturnType<typeof at>[]): ScenarioInput['atmosphere'] => ({
  hazards: [{ kind: 'damaging', region: { hexes } }],
})

test('a slow ship is offered each hex and facing once', () => {
  const moves = movesOf(
    atHelm(testShip({ speed: 2, maneuverability: 'average', position: at(5, 5), facing: 's' })),
  )
  expect(moves.map(({ path, position, facing, hexes }) => [path, position, facing, hexes])).toEqual([
    ['', at(5, 5), 's', 0],
    ['F', at(5, 6), 's', 1],
    ['FF', at(5, 7), 's', 2],
    ['FFL', at(5, 7), 'se', 2],
    ['FFR', at(5, 7), 'sw', 2],
  ])
})

// Two paths of two hexes lead to 1,-2: one through 0,-1 and one through 1,-1.
test.each<[string, ReturnType<typeof at>[], ShipInput[], object]>([
  ['the fewest turns', [at(9, 9)], [], { path: 'FRF', damagingAir: 0, provokes: [] }],
  ['clear air', [at(0, -1)], [], { path: 'RFLFR', damagingAir: 0 }],
  ['no free attack', [at(9, 9)], [raider({ position: at(0, -1) })], { path: 'RFLFR', provokes: [] }],
  [
    'a free attack to damaging air',
    [at(0, -1)],
    [raider({ position: at(1, -1) })],
    { path: 'RFLFR', provokes: ['raider'] },
  ],
  ['a short path to a safe one', [at(0, -1), at(1, -1), at(1, -2)], [], { path: 'FRF', damagingAir: 8 }],
])('an offer prefers %s', (_, hexes, others, move) => {
  const scene = given({
    atmosphere: damaging(...hexes),
    ships: [testShip({ maneuverability: 'perfect' }), ...others],
  }).when(ADVANCE)
  expect(moveTo(scene, 1, -2, 'ne')).toMatchObject(move)
})

test('each layer is offered the way through its own damaging air', () => {
  const hazards = [
    { kind: 'damaging', region: { hexes: [at(0, -1)] }, layers: ['second'] },
    { kind: 'damaging', region: { hexes: [at(1, -2)] }, layers: ['fourth'] },
  ]
  const ships = [testShip({ maneuverability: 'perfect', layer: 'third' })]
  const offers = given({ atmosphere: { hazards }, ships })
    .when(ADVANCE)
    .encounter.legalCommands({ type: 'fly' })
  const ways = offers.map(({ command, moves }) => {
    const { path, damagingAir } = moves.find(
      ({ position: { q, r }, facing }) => q === 1 && r === -2 && facing === 'ne',
    )
    return [command.layer, path, damagingAir]
  })
  expect(ways).toEqual([
    [undefined, 'FRF', 0],
    ['second', 'RFLFR', 0],
    ['fourth', 'FRF', 4],
  ])
})

test('in a flyby it goes the long way round to cross the target', () => {
  const scene = atHelm(
    testShip({ speed: 3, maneuverability: 'perfect' }),
    raider({ tier: 1, position: at(0, -1) }),
  )
  scene.when({ type: 'flyby', ship: 'kestrel', target: 'raider', arc: 'aft' }, { flyby: 20 })
  expect(moveTo(scene, 1, -1, 'se')).toMatchObject({ path: 'FRRF', flyby: true, provokes: [] })
  expect(moveTo(scene, 0, 3, 's')).toMatchObject({ hexes: 3, flyby: undefined })
})

test('a hidden ship leaves no gap in the offer', () => {
  const scene = given({ planet: { class: 'small' }, ships: [testShip(), raider({ layer: 'ground' })] }).when(
    ADVANCE,
  )
  expect([moveTo(scene, 0, -3, 'n')?.path, moveTo(scene, 0, -4, 'n')?.provokes]).toEqual(['FFF', []])
})

test('a ship taking cover is offered only hexes near the planet', () => {
  const pilot = { ...PILOT, skills: { piloting: 60 } }
  const scene = given({
    planet: { class: 'medium', size: 10, position: at(0, 0) },
    ships: [testShip({ crew: [pilot] })],
  }).when(ADVANCE)
  scene.when({ type: 'take-cover', ship: 'kestrel' })
  expect(movesOf(scene).flatMap(({ path }) => (/^F*$/.test(path) ? path : []))).toEqual(['', 'F', 'FF'])
  expect(scene.refuses(fly('FFF')).message).toBe(
    'Kestrel cannot fly "FFF": a ship taking cover must end near the planet.',
  )
})

test('a ship in a beam is told the cost of the air that it was dragged through', () => {
  const ships = [armedWith({ tractorBeam: true }, { orders: { tractor: 'push' } }), raider({ crew: [PILOT] })]
  const scene = given({ atmosphere: damaging(at(0, -3), at(0, -4)), ships })
    .when(ADVANCE)
    .when(fly('', 'raider'))
    .when(ADVANCE)
  expect(movesOf(hit(scene, 1).when(ADVANCE), 'raider')).toMatchObject([{ path: '', damagingAir: 4 }])
  expect(scene.when(fly('', 'raider')).eventsOf('damaged')).toMatchObject([{ amount: 4 }])
})

const near = fc.integer({ min: -3, max: 3 })
const hex = fc.record({ q: near, r: near })
const skies = fc.record({
  facing: fc.constantFrom(...FACINGS),
  turnDistance: fc.nat(3),
  hexes: fc.uniqueArray(hex, { minLength: 2, maxLength: 9, selector: ({ q, r }) => 9 * q + r }),
  damaging: fc.array(hex, { minLength: 1, maxLength: 20 }),
  layer: fc.constantFrom(undefined, 'third' as const, 'lowest' as const),
})
const OTHERS = [{}, { side: 'players' }, {}, { currentHull: 0, speed: 0 }]
const ACTIONS: [object | undefined, number?][] = [
  [undefined],
  [{ type: 'maneuver' }, 20],
  [{ type: 'back-off' }, 20],
  [{ type: 'back-off' }, 9],
  [{ type: 'back-off' }, 1],
  [{ type: 'barrel-roll' }, 20],
  [{ type: 'flip-and-burn' }, 20],
  [{ type: 'flyby', target: 'other0', arc: 'port' }, 20],
  [{ type: 'slide', toward: 'port' }, 20],
  [{ type: 'slide', toward: 'starboard' }, 1],
  [{ type: 'turn-in-place' }],
  [{ type: 'full-power' }],
  [{ type: 'audacious-gambit' }, 20],
  [{ type: 'glide' }],
]

/** What flying a path does, in the terms of an offer. */
function outcomeOf({ state }: Scene, command: Command) {
  const result = decide({ ...state, dice: { ...state.dice, mode: 'seeded' } }, command, { seed: 'given' })
  if (!result.ok) return undefined
  const moved = result.events.find((event) => event.type === 'moved')
  const damage = (rule: string) =>
    result.events.find((event) => event.type === 'damaged' && event.rule === rule)?.amount ?? 0
  return {
    path: command.path,
    position: moved.position,
    facing: moved.facing,
    hexes: moved.flown,
    friction: damage('friction'),
    damagingAir: damage('damaging'),
    provokes: result.events
      .filter(({ type, rule }) => type === 'rolled' && rule === 'gunnery')
      .map(({ ship }) => ship),
    flyby: result.events.some(({ type, rule }) => type === 'effect-began' && rule === 'flyby') || undefined,
  }
}

test.each(ACTIONS)('after %j with a die of %s, the offers agree with every path flown', (action, die) => {
  let checked = 0
  fc.assert(
    fc.property(skies, ({ facing, turnDistance, hexes: [position, ...others], damaging: hexes, layer }) => {
      const crew = [{ ...PILOT, ranks: { piloting: 12 }, skills: { piloting: 1 }, level: 12 }]
      const isNimble =
        turnDistance <= (action?.type === 'audacious-gambit' ? 2 : action?.type === 'maneuver' ? 1 : 0)
      const mover = testShip({
        tier: 1,
        hull: 9000,
        speed: isNimble ? 3 : 5,
        turnDistance,
        position,
        facing,
        layer: 'fourth',
        crew,
      })
      const guarded = { tier: 1, crew: [GUNNER], weapons: [gun({ damage: '1d2' })], layer: 'fourth' as const }
      const rest = others.map((hex, n) =>
        raider({ ...guarded, id: `other${n}`, position: hex, ...OTHERS[n % 4] }),
      )
      const hazards = [
        { kind: 'damaging', region: { hexes }, layers: ['fourth' as const, 'lowest' as const] },
      ]
      const scene = given({ atmosphere: { hazards }, ships: [mover, ...rest] }).when(ADVANCE)
      if (action) fc.pre(scene.encounter.dispatch({ ...action, ship: 'kestrel', dice: die && [die] }).ok)

      const [{ command, moves }] = scene.encounter.legalCommands({ type: 'fly', layer: layer ?? 'fourth' })
      const flown = (path: string) => outcomeOf(scene, { ...command, path })
      expect(moves.map(({ path }) => flown(path))).toEqual(moves)

      const placeOf = ({ position, facing }) => `${position.q},${position.r},${facing}`
      const costOf = ({ flyby, hexes, damagingAir, provokes }) =>
        (flyby ? 0 : 1e6) + hexes * 1e4 + damagingAir * 100 + provokes.length
      const offered = new Map(moves.map((move) => [placeOf(move), costOf(move)]))
      const outcomes = everyPath(
        allowanceOf({ state: scene.state, rules: BOOK }, scene.ship('kestrel')),
      ).flatMap((path) => flown(path) ?? [])
      expect(offered.size).toBe(moves.length)
      expect(outcomes.filter((outcome) => !(costOf(outcome) >= offered.get(placeOf(outcome))))).toEqual([])
      checked += outcomes.length
    }),
    // Each run flies hundreds of paths.
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) },
  )
  expect(checked).toBeGreaterThan(0)
})
