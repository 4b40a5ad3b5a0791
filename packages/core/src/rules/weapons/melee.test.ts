import { given } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { ADVANCE, at, atHelm, fly, gun, kestrel, PILOT, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { refusalOf } from '../crew/bridge.fixture.ts'
import { crew, gunfight, turnOf, waysFor } from './gunfight.fixture.ts'

const MELEE = { range: 'melee' } as const

test('it attacks the AC of a ship in the next hex', () => {
  const scene = gunfight(MELEE, {}, { position: at(0, -1), tl: 20 }).when(SHOOT, { gunnery: 15 })
  expect(scene.rolls('gunnery')).toMatchObject([{ dc: 15, total: 15, success: true }])
})

test.each([
  [at(0, -2), 'illegal-target: Raider is 2 hexes away, and the gun reaches 1.'],
  [at(0, 1), 'illegal-target: Raider is in the aft arc, and the gun fires forward.'],
])('it cannot strike a ship at %j', (position, refusal) => {
  const scene = gunfight(MELEE, {}, { position })
  expect(refusalOf(scene, SHOOT)).toBe(refusal)
  expect(waysFor(scene, 'kestrel', 'shoot')).toEqual([])
})

test.each(['array', 'line'])('with %s it still reaches only the next hex', (property) => {
  const beyond = raider({ id: 'escort', position: at(0, -2) })
  const scene = gunfight({ ...MELEE, [property]: true }, {}, { position: at(0, -1) }, beyond)
  scene.when(SHOOT, { gunnery: 19, 'weapon-damage': 5 }).when(ADVANCE)
  expect(scene.eventsOf('damaged').map(({ ship }) => ship)).toEqual(['raider'])
})

test('it makes a free attack', () => {
  const scene = atHelm(kestrel({ weapons: [gun(MELEE)] }), raider({ crew: [PILOT] }))
  expect(scene.when(fly('FFFFFF', 'raider'), { gunnery: 15, 'weapon-damage': 5 }).ship('raider').hull).toBe(
    95,
  )
})

test('a flyby brings it into reach', () => {
  const scene = turnOf(
    given({
      ships: [
        kestrel({
          weapons: [gun(MELEE)],
          crew: crew('pilot', 'gunner').map((member) => ({ ...member, skills: { piloting: 20 } })),
        }),
        raider(),
      ],
    }),
    'kestrel',
  )
  scene
    .when({ type: 'flyby', ship: 'kestrel', target: 'raider', arc: 'forward' }, { flyby: 15 })
    .when(fly('FFFFFF'))
    .when(ADVANCE)
  expect(scene.when(SHOOT, { gunnery: 15 }).rolls('gunnery')).toMatchObject([{ success: true }])
})
