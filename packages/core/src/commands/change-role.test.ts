import { expect, test } from 'vitest'
import { bridge, crewOf, offers, officer, playTo, refusalOf } from '../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const change = (crew, role) => ({ type: 'change-role', ship, crew, role })
const roles = (scene) => scene.ship(ship).crew.map(({ role }) => role)

test('a member acts in their new role, and not in the old', () => {
  const scene = bridge('engineering').when(change('sci', 'engineer'))
  expect(scene.eventsOf('crew-changed')).toEqual([
    { type: 'crew-changed', rule: 'change-role', ship, crew: 'sci', set: { role: 'engineer' } },
  ])
  expect(scene.when({ type: 'divert', ship, crew: 'sci', to: 'engines' }).rolls('divert')).toMatchObject([
    { crew: 'sci' },
  ])
  expect(refusalOf(playTo(scene, 'helm', 2), { type: 'balance', ship })).toBe(
    'cannot-act: Kestrel has no science officer.',
  )
})

test("AC and TL follow the pilot's ranks", () => {
  const scene = bridge('engineering', {
    crew: crewOf({ pilot: { ranks: { piloting: 4 } }, sci: { ranks: { piloting: 1 } } }),
  })
  expect(scene.status(ship)).toMatchObject({ ac: 15, tl: 14 })
  expect(scene.when(change('pilot', 'none')).status(ship)).toMatchObject({ ac: 11, tl: 10 })
  expect(scene.when(change('sci', 'pilot')).status(ship)).toMatchObject({ ac: 12, tl: 11 })
})

test.each([
  [change('sci', 'pilot'), 'illegal-choice: Kestrel has no free seat for a pilot.'],
  [change('sci', 'captain'), 'illegal-choice: Kestrel has no free seat for a captain.'],
  [change('sci', 'gunner'), 'illegal-choice: Kestrel has no free seat for a gunner.'],
  [change('sci', 'science-officer'), 'illegal-choice: The science officer already has that role.'],
  [change('eng', 'science-officer'), 'cannot-act: The engineer is down.'],
  [change('nobody', 'engineer'), 'unknown-crew: '],
  [{ ...change('sci', 'engineer'), ship: 'wren' }, 'unknown-ship: '],
])('refuses %j', (command, refusal) => {
  const scene = bridge('engineering', { crew: crewOf({ eng: { down: true } }, officer('mate', 'gunner')) })
  expect(refusalOf(scene, command)).toContain(refusal)
})

test('the free seats are offered: a gunner for each weapon, and any number of engineers', () => {
  const open = offers(bridge('engineering'), 'change-role').filter(({ command }) => command.crew === 'sci')
  expect(open.map(({ command }) => command.role)).toEqual([
    'engineer',
    'gunner',
    'chief-mate',
    'magic-officer',
    'none',
  ])
})

test('the seat of a pilot who is down may be taken, and is not given back', () => {
  const scene = bridge('engineering', { crew: crewOf({ pilot: { down: true } }) }).when(
    change('sci', 'pilot'),
  )
  scene.when({ type: 'set-crew', ship, crew: 'pilot', down: false, reason: 'revived' })
  expect(roles(scene)).toEqual(['captain', 'engineer', 'none', 'pilot', 'gunner'])
})

test('roles change only at the start of a round', () => {
  const scene = bridge('engineering')
    .when({ type: 'divert', ship: 'raider', to: 'engines' })
    .when({ type: 'pass', ship })
  scene.when(change('sci', 'engineer')).when({ type: 'encourage', ship, target: 'gun' })
  const back = change('sci', 'science-officer')
  expect(refusalOf(scene, back)).toBe(
    'wrong-phase: Roles change at the start of a round, before anyone aboard acts.',
  )
  expect(playTo(scene, 'helm', 2).refuses(back).code).toBe('wrong-phase')
  expect(roles(playTo(scene, 'engineering', 3).when(back))[3]).toBe('science-officer')
})
