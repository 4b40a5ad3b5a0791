import { given } from '@aerobrake/testing'
import { crewOf, duel, officer, playTo } from '../bridge.fixture.ts'

export const ship = 'kestrel'
export const system = 'engines'
export const hold = { type: 'hold-it-together', ship, system, crew: 'eng' }
export const patch = { type: 'patch', ship, system, crew: 'eng' }
export const quickFix = { type: 'quick-fix', ship, system, crew: 'eng' }
export const NOTHING = "illegal-choice: There is no damage to Kestrel's engines that this can mend."

export const crew = crewOf({}, officer('mate', 'engineer'), officer('hand', 'engineer'))
export const weapons = [
  { id: 'laser', arc: 'forward', range: 'short', damage: '1d4' },
  { id: 'pulse', arc: 'forward', range: 'short', emp: true },
]
export const damaged = (condition) =>
  given({
    atmosphere: { density: 'thin' },
    ships: duel({ crew, conditions: { engines: condition } }, { weapons }),
  })
export const engines = (scene) => scene.status(ship).systems.engines
export const nextRound = (scene) => playTo(scene, 'engineering', scene.state.round + 1)

/** Raider hits Kestrel's engines, and play goes on to the next round. */
export function strike(scene, weapon, gunnery, script) {
  playTo(scene, 'gunnery').when({ type: 'shoot', ship: 'raider', weapon, target: ship }, { gunnery })
  return scene.when({ type: 'advance' }, script)
}
export const critical = (scene) => strike(scene, 'laser', 20, { 'critical-system': 70 })
export const pulse = (scene, rounds) =>
  strike(scene, 'pulse', 10, { 'emp-system': 70, 'emp-duration': rounds })

/** Kestrel's pilot fails a DC 25 ice check by 5, and play goes on to the next round. */
export function ice(scene) {
  scene.when({
    type: 'add-hazard',
    hazard: { id: 'sleet', kind: 'ice-storm', severity: 'severe' },
    reason: 'test',
  })
  playTo(scene, 'helm').when({ type: 'pass', ship }).when({ type: 'pass', ship: 'raider' })
  scene.when({ type: 'advance' }, { 'kestrel/ice-pilot': 10, 'kestrel/ice-science': 20 })
  return nextRound(scene.when({ type: 'remove-hazard', hazard: 'sleet', reason: 'test' }))
}
