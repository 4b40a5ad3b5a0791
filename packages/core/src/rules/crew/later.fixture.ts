import { explain, narrate } from '@aerobrake/replay'
import { given, testShip } from '@aerobrake/testing'
import { crewOf, duel, officer, playTo } from './bridge.fixture.ts'

export const ship = 'kestrel'
export const target = 'raider'
export const ADVANCE = { type: 'advance' }

export const mate = (overrides = {}, id = 'mate') =>
  officer(id, 'chief-mate', { skills: { athletics: 10 }, ranks: { athletics: 12 }, ...overrides })
export const mage = (overrides = {}, id = 'mage') =>
  officer(id, 'magic-officer', { skills: { mysticism: 10 }, ranks: { mysticism: 12 }, ...overrides })

/** The duel, with a chief mate and a magic officer aboard Kestrel, and critical successes allowed. */
export const aboard = (phase, kestrel = {}, raider = {}, ...others) =>
  playTo(
    given({
      rulings: { criticalSuccesses: true },
      ships: [...duel({ crew: crewOf({}, mate(), mage()), resolve: 9, ...kestrel }, raider), ...others],
    }),
    phase,
  )

/** A ship of Kestrel's side with a turret and no pilot, which stays where it is put. */
export const ally = (id, q, r, overrides = {}) =>
  testShip({
    id,
    position: { q, r },
    orders: { glide: false },
    crew: [officer('gun', 'gunner'), officer('mate', 'gunner')],
    weapons: ['laser', 'cannon'].map((id) => ({ id, arc: 'turret', range: 'long', damage: '1d4' })),
    ...overrides,
  })

/** Kestrel takes an action, on a given face if it has a check. */
export const act = (scene, type, face, fields = {}, script = {}) =>
  scene.when({ type, ship, ...fields }, { ...(face && { [type]: face }), ...script })

export const shoot = (scene, script = {}, fields = {}) =>
  scene.when({ type: 'shoot', ship, weapon: 'laser', target, ...fields }, script)

/** The narration of the last command, for the host or for a side. */
export function told(scene, side) {
  const { log } = side ? scene.encounter.as(side) : scene.encounter
  return narrate(log)
    .filter(({ entry, kind }) => entry === log.entries.length && kind !== 'heading')
    .map(({ text }) => text)
    .join(' ')
    .replaceAll(' (rolled by hand)', '')
}

export const explained = (scene, rule) => explain(scene.encounter.log, scene.rolls(rule)[0].roll)
export const contactOf = (scene) => scene.encounter.as('players').state.contacts.raider
export const menuOf = (scene, crew) => scene.encounter.actions({ ship, crew })
export const entryOf = (scene, crew, type) => menuOf(scene, crew).find((action) => action.type === type)
export const awaited = (scene) =>
  scene.encounter.waitingOn().flatMap((who) => (who.ship === ship ? who.crew : []))
export const nextRound = (scene, phase = 'engineering') => playTo(scene, phase, scene.state.round + 1)
