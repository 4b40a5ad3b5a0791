import type { ShipInput } from '@aerobrake/events'
import { given, type Scene } from '@aerobrake/testing'
import { ADVANCE, gun, kestrel, raider } from '../combat/skirmish.fixture.ts'
import { SCIENTIST } from './ordnance.fixture.ts'

export const ACTIVATE = { type: 'activate-ecm', ship: 'kestrel', weapon: 'module', target: 'raider' } as const

export const module = (overrides: Parameters<typeof gun>[0] = { navScram: true }) =>
  gun({ id: 'module', ecm: true, damage: 'special', ...overrides })

/** The gunnery phase, for a Huge kestrel with a science officer and a module. The raider has no pilot. */
export const jammer = (
  own: Partial<ShipInput> = {},
  target: Partial<ShipInput> = {},
  criticalSuccesses = false,
): Scene =>
  given({
    ships: [
      kestrel({ size: 'huge', crew: [{ ...SCIENTIST, level: 6 }], weapons: [module()], ...own }),
      raider(target),
    ],
    rulings: { criticalSuccesses },
  })
    .when(ADVANCE)
    .when(ADVANCE)

/** The rules whose effects lie on the raider. */
export const under = (scene: Scene): string[] => scene.ship('raider').effects.map(({ rule }) => rule)
