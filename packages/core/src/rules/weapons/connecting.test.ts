import { expect, test } from 'vitest'
import { ADVANCE, at, fly, gun, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { crew, effectsUnder, graze, gunfight, reason, story, turnOf, waysFor } from './gunfight.fixture.ts'

const TENDRIL = { connecting: true, arc: 'turret' } as const
const BREAK = { type: 'break-tendril', ship: 'raider', target: 'kestrel' } as const
const FULL = crew('pilot', 'gunner')
const escort = (q: number, r: number) => raider({ id: 'escort', position: at(q, r) })

/** A tier 2 kestrel has linked to the raider, 3 hexes off. They face away from each other. */
const linked = (enemy = {}, ...others) =>
  graze(
    gunfight(TENDRIL, { tier: 2, facing: 's', crew: FULL }, { facing: 'n', crew: FULL, ...enemy }, ...others),
  )
const handling = (scene, ships = ['kestrel', 'raider']) =>
  ships.map((id) => [scene.status(id).speed, scene.status(id).turnDistance])
const SLOW = [4, 2]
const USUAL = [8, 1]

test.each([
  [5, SLOW],
  [6, USUAL],
])('after a hit from %i hexes, both ships have the speed and turn distance %j', (hexes, both) => {
  expect(handling(linked({ position: at(0, -hexes) }))).toEqual([both, both])
})

test('both sides are told', () => {
  const scene = linked()
  expect(story(scene, 'players')).toContain('Kestrel grips Raider with a tendril.')
  expect(story(scene, 'pirates')).toContain('Raider must stay within 5 hexes of Kestrel.')
})

test.each([
  ['small', 'FFFF', -1],
  ['medium', 'FFFF', -1],
  ['medium', 'FF', -3],
  ['large', 'FF', -3],
])('a medium ship with a %s one on its tendril flies %s, and leaves it at 0,%i', (size, path, r) => {
  const scene = turnOf(linked({ size }), 'kestrel').when(fly(path))
  expect([scene.ship('kestrel').position, scene.ship('raider').position]).toEqual([
    at(0, path.length),
    at(0, r),
  ])
  expect(story(scene).includes('Raider is pulled by a tendril to 0,-1.')).toBe(r === -1)
})

test('it cannot tow a larger ship, which can tow it', () => {
  const scene = turnOf(linked({ size: 'large' }), 'kestrel')
  expect(refusalOf(scene, fly('FFF'))).toContain('it must stay within 5 hexes of Raider.')
  expect(turnOf(scene, 'raider').when(fly('FFFF', 'raider')).ship('kestrel').position).toEqual(at(0, -2))
})

test.each([
  [-1, -2, 3],
  [-2, -3, 2],
])('with a ship in the way at 0,%i, the tow stops at %i and the tower at %i', (blocker, towed, tower) => {
  const scene = turnOf(linked({}, escort(0, blocker)), 'kestrel').when(fly('FFFF'))
  expect([scene.ship('raider').position, scene.ship('kestrel').position]).toEqual([
    at(0, towed),
    at(0, tower),
  ])
})

test('a ship that cannot move is not towed', () => {
  const scene = graze(gunfight({ ...TENDRIL, immobilize: true }, { facing: 's', crew: FULL }))
  turnOf(scene, 'kestrel').when(fly('FFFF'))
  expect([scene.ship('raider').position, scene.ship('kestrel').position]).toEqual([at(0, -3), at(0, 2)])
})

test('a ship that stays put tows nothing, and a tendril that no longer reaches parts', () => {
  const scene = playTo(
    linked().when({ type: 'set-ship', ship: 'raider', position: at(0, -9), reason }),
    'gunnery',
  )
  expect(scene.ship('raider').position).toEqual(at(0, -9))
  expect(handling(scene)).toEqual([USUAL, USUAL])
})

test.each([
  [19, USUAL],
  [18, SLOW],
])("the pilot's %i, less 1 for the drag, against a tier 2 ship's tendril takes the turn", (face, both) => {
  const scene = turnOf(linked(), 'raider').when(BREAK, { 'break-tendril': face })
  expect(handling(scene)).toEqual([both, both])
  expect(refusalOf(scene, fly('F', 'raider'))).toContain('allows 0 hexes')
  expect(story(scene)).toContain("tries to pull free of Kestrel's tendril")
  expect(story(scene, 'pirates').split('Raider is no longer linked to Kestrel.')).toHaveLength(
    both === USUAL ? 2 : 1,
  )
})

test('anyone aboard the owner can spend an action to let go', () => {
  const scene = playTo(linked(), 'gunnery').when({
    type: 'release-tendril',
    ship: 'kestrel',
    crew: 'gunner',
    target: 'raider',
  })
  expect(handling(scene)).toEqual([USUAL, USUAL])
  expect(scene.refuses(SHOOT).code).toBe('already-used')
  expect(story(scene)).toContain('lets go of Raider')
})

test.each([
  [15, USUAL],
  [14, SLOW],
])("a shot of %i at the tendril, against its owner's AC", (face, both) => {
  const scene = playTo(linked({ ac: 5, weapons: [gun({ arc: 'turret' })] }), 'gunnery')
  const ways = scene.encounter.as('pirates').legalCommands({ type: 'shoot-obstacle' })
  expect(ways.map(({ command, check }) => [command.hex, command.choice, check?.dc])).toEqual([
    [at(0, -1), 'tendril', undefined],
  ])
  expect(handling(scene.when(ways[0].command, { 'shoot-ordnance': face }))).toEqual([both, both])
})

test('a melee weapon does not reach the tendril from 2 hexes', () => {
  const scene = playTo(linked({ weapons: [gun({ arc: 'turret', range: 'melee' })] }), 'gunnery')
  expect(scene.encounter.actions({ ship: 'raider', crew: 'gunner' }).map(({ type }) => type)).not.toContain(
    'shoot-obstacle',
  )
})

test('a second hit on the same ship changes nothing', () => {
  const scene = graze(playTo(linked(), 'gunnery'))
  expect(scene.events.filter(({ rule }) => rule === 'connecting')).toEqual([])
})

test('a hit on another ship moves the tendril', () => {
  const scene = graze(playTo(linked({}, escort(2, 0)), 'gunnery'), {}, 'escort')
  expect(handling(scene, ['kestrel', 'raider', 'escort'])).toEqual([SLOW, USUAL, SLOW])
})

test('two tendrils slow their owner once, until both are gone', () => {
  const own = { weapons: [gun(TENDRIL), gun({ ...TENDRIL, id: 'spare' })] }
  const scene = playTo(graze(gunfight({}, own, {}, escort(2, 0))), 'gunnery')
  scene
    .when({ ...SHOOT, weapon: 'spare', target: 'escort' }, { gunnery: 19, 'weapon-damage': 1 })
    .when(ADVANCE)
  expect(handling(scene, ['kestrel', 'raider', 'escort'])).toEqual([SLOW, SLOW, SLOW])
  expect(handling(scene.when({ type: 'remove-ship', ship: 'escort', reason }))).toEqual([SLOW, SLOW])
  expect(
    effectsUnder(scene.when({ type: 'remove-ship', ship: 'raider', reason }), 'kestrel', 'connecting'),
  ).toEqual([])
  expect(waysFor(scene, 'kestrel', 'release-tendril')).toEqual([])
})
