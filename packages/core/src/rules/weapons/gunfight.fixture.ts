import type { Command, ShipInput } from '@aerobrake/events'
import { narrate } from '@aerobrake/replay'
import { given, type Scene, type Script } from '@aerobrake/testing'
import { BOOK } from '../../book/book.ts'
import { factsOf } from '../../engine/play/card.ts'
import { ADVANCE, gun, kestrel, raider, SHOOT } from '../combat/skirmish.fixture.ts'
import { playTo } from '../crew/bridge.fixture.ts'

type Gun = Parameters<typeof gun>[0]
type Ship = Partial<ShipInput>

export const reason = 'For the test'

/** One member for each role, named for it. */
export const crew = (...roles: NonNullable<ShipInput['crew']>[number]['role'][]) =>
  roles.map((role) => ({ id: role, role }))

/** The first gunnery phase of a kestrel with one gun, against a raider. */
export const gunfight = (weapon: Gun, own: Ship = {}, enemy: Ship = {}, ...others: ShipInput[]): Scene =>
  playTo(given({ ships: [kestrel({ weapons: [gun(weapon)], ...own }), raider(enemy), ...others] }), 'gunnery')

/** The kestrel hits the raider for 1 damage, and the next round starts. */
export const graze = (scene: Scene, landing: Script = {}, target = 'raider'): Scene =>
  scene.when({ ...SHOOT, target }, { gunnery: 19, 'weapon-damage': 1 }).when(ADVANCE, landing)

/** Plays on to one ship's turn at the helm. */
export function turnOf(scene: Scene, ship: string): Scene {
  playTo(scene, 'helm')
  while (scene.state.turn && scene.state.turn !== ship) scene.when({ type: 'pass', ship: scene.state.turn })
  return scene
}

/** What the host, or one side, is told of the encounter so far. */
export const story = ({ encounter }: Scene, side?: string): string =>
  narrate(side ? encounter.as(side).log : encounter.log)
    .map(({ text }) => text)
    .join('\n')

export const waysFor = ({ encounter }: Scene, ship: string, type: Command['type']) =>
  encounter.legalCommands({ ship, type })

export const cardOf = (scene: Scene, ship: string): string[] => factsOf(BOOK, scene.ship(ship), scene.state)

export const effectsUnder = (scene: Scene, ship: string, rule: string) =>
  scene.ship(ship).effects.filter((effect) => effect.rule === rule)
