import type { ScenarioInput, ShipInput } from '@aerobrake/events'
import { narrate } from '@aerobrake/replay'
import { given, type Scene, type Script } from '@aerobrake/testing'
import { BOOK } from '../../book/book.ts'
import { factsOf } from '../../engine/play/card.ts'
import { crewOf, duel, playTo } from '../crew/bridge.fixture.ts'

type Fields = Partial<ShipInput>

export const PROW = { id: 'prow', model: 'light-ramming-prow', arc: 'forward' } as const

/** The duel, with Raider already moved and Kestrel's turn begun. */
export function closing(
  kestrel: Fields = {},
  raider: Fields = {},
  { ships = [], ...more }: Partial<ScenarioInput> = {},
): Scene {
  const scene = given({ ...more, ships: [...duel(kestrel, raider), ...ships] })
  scene.when(
    { type: 'advance' },
    { 'kestrel/helm-order': 20, 'raider/helm-order': raider.layer === 'ground' ? [] : 1 },
  )
  while (scene.state.turn && scene.state.turn !== 'kestrel')
    scene.when({ type: 'pass', ship: scene.state.turn })
  return scene
}

/** Kestrel, with a prow and 20 aboard, has holed Raider, which also has 20. Both are tier 5, and it is the gunnery phase. */
export function holed(kestrel: Fields = {}, raider: Fields = {}, more?: Partial<ScenarioInput>): Scene {
  const both = { tier: 5, complement: 20, crew: crewOf({ cap: { keyAbility: 5 } }) }
  const scene = closing({ ...both, weapons: [PROW], ...kestrel }, { ...both, ...raider }, more)
  scene.when({ type: 'glancing-blow', ship: 'kestrel', target: 'raider', weapon: 'prow' })
  scene.when({ type: 'fly', ship: 'kestrel', path: 'FFF' }, { ramming: 19, 'weapon-damage': [1, 1, 1] })
  return playTo(scene, 'gunnery')
}

export const BOARD = { type: 'board-by-ram', ship: 'kestrel', crew: 'eng', target: 'raider' } as const

/** The same in round 2's engineering phase, with some boarders aboard Raider. */
export const boarded = (
  boarders = 4,
  kestrel?: Fields,
  raider?: Fields,
  more?: Partial<ScenarioInput>,
): Scene => playTo(holed(kestrel, raider, more).when({ ...BOARD, boarders }), 'engineering', 2)

/** Plays on through the next boarding attacks, with these faces. */
export function fight(scene: Scene, boarding: number | number[], more: Script = {}): Scene {
  if (scene.state.phase !== 'engineering') playTo(scene, 'engineering', scene.state.round + 1)
  return scene.when({ type: 'advance' }, { boarding, ...more })
}

/** The story of the last command, as the host or a side is told it, less the helm order. */
export function story({ encounter, state }: Scene, side?: string): string {
  return narrate(side ? encounter.as(side).log : encounter.log, { from: state.entries })
    .filter(({ kind, text }) => kind !== 'heading' && !/^(Helm order|Ships move)/.test(text))
    .map(({ text }) => text.replaceAll(' (rolled by hand)', '').replaceAll(', rolled by hand', ''))
    .join('\n')
}

export const card = (scene: Scene, id: string): string[] => factsOf(BOOK, scene.ship(id), scene.state)
