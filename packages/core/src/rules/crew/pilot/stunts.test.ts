import { expect, test } from 'vitest'
import { bridge, offers, playTo } from '../bridge.fixture.ts'

const ship = 'kestrel'
const fly = (path) => ({ type: 'fly', ship, path })
const F = (hexes) => 'F'.repeat(hexes)
const clearSky = (kestrel = {}) => bridge('helm', { speed: 9, ...kestrel }, { position: { q: 20, r: 0 } })
const DC = { 'back-off': 16, 'barrel-roll': 16, evade: 16, 'flip-and-burn': 21, slide: 16 }

// Speed 9, so half speed is 4. Each row flies one path to its end, and lists paths that are refused.
test.each([
  // stunt, margin, AC and TL, path, end, refused
  ['back-off', 0, 0, F(4), '0,4 n', [F(5), 'FR']],
  ['back-off', 0, 0, '', '0,0 n', []],
  ['back-off', -1, 0, 'F', '0,1 n', ['', 'FF', 'FR']],
  ['back-off', -4, 0, 'F', '0,1 n', ['']],
  ['back-off', -5, -4, '', '0,0 n', ['F', 'R']],
  ['barrel-roll', 0, 0, 'FFFRF', '1,-4 ne', [F(5)]],
  ['barrel-roll', -1, 0, 'FFFRF', '1,-4 ne', [F(5)]],
  ['barrel-roll', -4, 0, 'F', '0,-1 n', [F(5)]],
  ['barrel-roll', -5, -4, F(4), '0,-4 n', [F(5)]],
  ['evade', 0, 2, `${F(9)}R`, '0,-9 ne', [F(10), 'R']],
  ['evade', -1, 0, `${F(9)}R`, '0,-9 ne', [F(10)]],
  ['evade', -4, 0, F(9), '0,-9 n', [F(10)]],
  ['evade', -5, -2, F(9), '0,-9 n', [F(10)]],
  ['flip-and-burn', 0, 0, F(4), '0,-4 s', [F(5), 'FR']],
  ['flip-and-burn', 0, 0, '', '0,0 s', []],
  ['flip-and-burn', -1, 0, F(4), '0,-4 n', [F(5), 'FR']],
  ['flip-and-burn', -5, 0, 'F', '0,-1 n', [F(5)]],
  ['slide port', 0, 0, F(9), '-9,0 n', [F(10), 'FR']],
  ['slide starboard', 0, 0, 'FF', '2,-2 n', [F(10), 'FL']],
  ['slide port', -1, 0, F(4), '0,-4 n', [F(5), 'FR']],
  ['slide starboard', -5, 0, F(4), '0,-4 n', [F(5)]],
])('%s by %i changes AC and TL by %i, and "%s" ends at %s', (stunt, margin, defense, path, end, refused) => {
  const [type, toward] = stunt.split(' ')
  const scene = clearSky().when({ type, ship, ...(toward && { toward }) }, { [type]: DC[type] - 10 + margin })
  const [{ roll }] = scene.rolls(type)
  const handling = scene.eventsOf('effect-began').filter(({ effect }) => effect.kind === 'handling')
  expect(handling).toMatchObject(defense ? [{ rule: type, cause: roll }] : [])
  for (const each of refused) expect(scene.refuses(fly(each)).code).toBe('illegal-path')

  const { position, facing } = scene.when(fly(path)).ship(ship)
  expect(`${position.q},${position.r} ${facing}`).toBe(end)
  expect(scene.eventsOf('moved')).toMatchObject([{ cause: roll }])
  expect(playTo(scene, 'gunnery').status(ship)).toMatchObject({ ac: 15 + defense, tl: 14 + defense })
  expect(playTo(scene, 'engineering', 2).status(ship)).toMatchObject({ ac: 15, tl: 14 })
})

test.each([
  ['1/2', 10],
  [1, 11],
  [3, 14],
  [20, 40],
])('at tier %s the DC to evade is %i', (tier, dc) => {
  expect(clearSky({ tier }).when({ type: 'evade', ship }).rolls('evade')).toMatchObject([{ dc }])
})

test('a slide is offered to either side', () => {
  expect(offers(clearSky(), 'slide').map(({ command }) => command.toward)).toEqual(['port', 'starboard'])
})

test.each([
  ['another ship is behind it', {}, { position: { q: 0, r: 1 } }],
  ['it has no speed', { speed: 0 }, {}],
])('a ship that fails to back off stays put if %s', (_, kestrel, raider) => {
  const scene = bridge('helm', kestrel, raider).when({ type: 'back-off', ship }, { 'back-off': 5 })
  expect(scene.refuses(fly('F')).code).toBe('illegal-path')
  expect(scene.when(fly('')).ship(ship).position).toEqual({ q: 0, r: 0 })
})
