import { sameHex } from '@aerobrake/events'
import { audit } from '@aerobrake/replay'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { seatLog } from '../../encounter/views.ts'
import { ADVANCE, at, fly, raider, told } from '../../rules/space/space.fixture.ts'
import { dealDamage } from '../damage/damage.ts'
import { setDown, shove } from './shove.ts'

/** A rule under which something happens to the kestrel in some hexes. */
const trap = (hexes, happen, more = {}) => ({
  name: 'trap',
  version: '1',
  watchesMove: (_, ship) => (_from, to) =>
    hexes.some((hex) => sameHex(hex, to)) ? (play) => happen(play, ship) : undefined,
  ...more,
})
const atHelm = (rule, ...others) =>
  given({ ships: [testShip(), ...others] }, { houseRules: [rule] }).when(ADVANCE, { 'helm-order': 20 })
const legs = (scene) => scene.eventsOf('moved').map(({ path, flown, resumed }) => [path, flown, resumed])
const hurt = (amount) => (play, ship) => void dealDamage(play, ship, { rule: 'trap', amount })

test('a move is logged in legs, each from where the last ended, and only the last counts the hexes', () => {
  const scene = atHelm(trap([at(0, -1), at(1, -3)], hurt(1))).when(fly('FFRFF'))
  expect(legs(scene)).toEqual([
    ['F', undefined, undefined],
    ['FRF', undefined, true],
    ['F', 4, true],
  ])
  expect(scene.ship('kestrel').trail).toEqual([at(0, 0), at(0, -1), at(0, -2), at(1, -3), at(2, -4)])
  expect(told(scene).filter((line) => line.includes('flies'))).toEqual([
    'Kestrel flies 1 hex to 0,-1, facing north.',
    'Kestrel flies on 2 hexes to 1,-3, facing northeast.',
    'Kestrel flies on 1 hex to 2,-4, facing northeast.',
  ])
})

test.each([
  ['FF', []],
  ['FFR', ['Kestrel turns to face northeast.']],
])('after the last hex of %s, both sides are told %j', (path, lines) => {
  const scene = atHelm(
    trap([at(0, -2)], () => undefined),
    raider({ position: at(5, 5) }),
  ).when(fly(path))
  for (const side of [undefined, 'pirates'])
    expect(told(scene, side)).toEqual(['Kestrel flies 2 hexes to 0,-2, facing north.', ...lines])
})

test.each([
  ['says to stop', () => 'stop', at(0, -2)],
  ['disables the ship', hurt(100), at(0, -2)],
  [
    'puts the ship elsewhere',
    (play, ship) => setDown(play, ship, { position: at(7, 7) }, { rule: 'trap' }),
    at(7, 7),
  ],
])('an incident that %s ends the move', (_, happen, position) => {
  expect(
    atHelm(trap([at(0, -2)], happen))
      .when(fly('FFFFR'))
      .ship('kestrel'),
  ).toMatchObject({ position, facing: 'n', flown: 2 })
})

test("a ship that is stopped in another's hex falls back to the last free one", () => {
  const scene = atHelm(
    trap([at(0, -3)], () => 'stop'),
    raider(),
  ).when(fly('FFFF'))
  expect(scene.ship('kestrel')).toMatchObject({
    position: at(0, -2),
    flown: 3,
    trail: [at(0, 0), at(0, -1), at(0, -2), at(0, -3)],
  })
  expect(told(scene, 'pirates').at(-1)).toBe('Kestrel cannot stop there, and falls back to 0,-2.')
})

test('a ship that is pushed meets the same things, and goes on', () => {
  const push = {
    step: 'helm-start',
    affect: (play, ship) => shove(play, ship, [at(1, 0), at(2, 0), at(3, 0)], { rule: 'trap' }),
  }
  const scene = atHelm(trap([at(2, 0)], hurt(1), { steps: [push] }))
  expect(scene.eventsOf('moved').map(({ hexes }) => hexes.length)).toEqual([2, 1])
  expect(scene.ship('kestrel')).toMatchObject({ position: at(3, 0), hull: 99, flown: null })
})

test("the host's audit and each side's follow a move in legs", () => {
  const rule = trap([at(0, -1), at(0, -3)], hurt(1))
  const { log } = atHelm(rule, raider()).when(fly('FFFF')).when(ADVANCE).encounter
  for (const seen of [log, seatLog(log, 'players'), seatLog(log, 'pirates')])
    expect(audit(seen, { houseRules: [rule] }).ok).toBe(true)
})
