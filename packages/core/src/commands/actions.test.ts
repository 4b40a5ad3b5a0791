import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { BOOK } from '../book/book.ts'

test.each([...BOOK.actions.values()])('$type has a summary that fits on a phone', ({ summary }) => {
  expect(summary).toMatch(/^[^`]{20,75}\.$/)
})

const ROLES = ['captain', 'engineer', 'gunner', 'pilot', 'science-officer']
const bow = { id: 'w1', arc: 'forward', range: 'short', damage: '1d4' }

function scene(raider: object, kestrel: object = {}) {
  const crew = ROLES.map((role) => ({ id: role, role }))
  return given({
    planet: { class: 'small', position: { q: 40, r: 0 } },
    ships: [
      testShip({ crew, weapons: [bow], sensors: { range: 'short', modifier: 0 }, ...kestrel }),
      testShip({ id: 'raider', side: 'raiders', ...raider }),
    ],
  }).when({ type: 'advance' })
}

const AHEAD = { position: { q: 0, r: -2 } }
const FAR_ASTERN = { position: { q: 0, r: 90 } }
const HIDDEN = { ...AHEAD, layer: 'ground' }

test.each([
  ['engineer', 'patch', AHEAD, 'Nothing is damaged that this can mend.'],
  ['gunner', 'shoot', FAR_ASTERN, 'Only in the gunnery phase. No weapon that is ready bears on an enemy.'],
  ['gunner', 'fire-at-will', AHEAD, 'Only in the gunnery phase. Too few weapons bear on an enemy.'],
  ['gunner', 'shoot', HIDDEN, 'Only in the gunnery phase. No enemy is in sight.'],
  ['captain', 'taunt', HIDDEN, 'No enemy in sight is left to taunt.'],
  ['science-officer', 'scan', FAR_ASTERN, 'No enemy in sight is within range of the sensors.'],
  ['pilot', 'flyby', FAR_ASTERN, 'No enemy in sight is close enough ahead to fly through.'],
])('the %s is told why not to %s', (crew, type, raider, reason) => {
  const { encounter } = scene(raider)
  const actions = encounter.as('players').actions({ ship: 'kestrel', crew })
  expect(actions.find((action) => action.type === type)?.refusal?.message).toContain(reason)
})

test('where a hidden enemy is makes no difference to any menu', () => {
  const [near, far] = [HIDDEN, { ...FAR_ASTERN, layer: 'ground' }].map((raider) => {
    const seat = scene(raider).encounter.as('players')
    return ROLES.map((crew) => seat.actions({ ship: 'kestrel', crew }))
  })
  expect(near).toEqual(far)
})

test('refusals name ships, crew and actions as the story does', () => {
  const twin = scene({ ...AHEAD, name: 'Moth' }, { name: 'Moth' })
  expect(twin.refuses({ type: 'taunt', ship: 'kestrel', target: 'kestrel', phase: 'helm' }).message).toBe(
    'Moth Kestrel is not an enemy of Moth Kestrel.',
  )
  expect(twin.refuses({ type: 'encourage', ship: 'kestrel', target: 'captain' }).message).toBe(
    'The captain must choose another crew member.',
  )
  expect(twin.refuses({ type: 'hold-it-together', ship: 'kestrel', system: 'sensors' }).message).toBe(
    'Hold it together cannot be used in the helm phase.',
  )
})
