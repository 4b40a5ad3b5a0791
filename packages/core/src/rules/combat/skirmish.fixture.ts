import type { Command, Hex, ShipInput } from '@aerobrake/events'
import { given, type Scene, type Script, testShip } from '@aerobrake/testing'

type WeaponInput = NonNullable<ShipInput['weapons']>[number]

export const ADVANCE = { type: 'advance' } as const
export const SHOOT = { type: 'shoot', ship: 'kestrel', weapon: 'gun', target: 'raider' } as const
export const GUNNER = { id: 'gunner', role: 'gunner' } as const
export const PILOT = { id: 'pilot', role: 'pilot' } as const

export const at = (q: number, r: number): Hex => ({ q, r })
export const fly = (path: string, ship = 'kestrel'): Command => ({ type: 'fly', ship, path })

/** A forward gun whose one die is its damage. */
export const gun = (overrides: Partial<WeaponInput> = {}): WeaponInput => ({
  id: 'gun',
  arc: 'forward',
  range: 'short',
  damage: '1d100',
  ...overrides,
})

/** At 0,0 facing n, with a gunner and no pilot, so that the helm phase plays itself. */
export const kestrel = (overrides: Partial<ShipInput> = {}): ShipInput =>
  testShip({ crew: [GUNNER], weapons: [gun()], ...overrides })

export const armedWith = (weapon: Partial<WeaponInput>, overrides: Partial<ShipInput> = {}): ShipInput =>
  kestrel({ weapons: [gun(weapon)], ...overrides })

/** An empty hull of 100 points, with AC and TL 15, three hexes ahead of the kestrel and facing it. */
export const raider = (overrides: Partial<ShipInput> = {}): ShipInput =>
  testShip({ id: 'raider', side: 'pirates', position: at(0, -3), facing: 's', crew: [], ...overrides })

export const atHelm = (...ships: ShipInput[]): Scene => given({ ships }).when(ADVANCE)
export const atGunnery = (...ships: ShipInput[]): Scene => atHelm(...ships).when(ADVANCE)

/** From one gunnery phase to the next, for ships with no pilot. `script` is for the start of the next. */
export const nextGunnery = (scene: Scene, script?: Script): Scene =>
  scene.when(ADVANCE).when(ADVANCE).when(ADVANCE, script)

/** The kestrel hits the raider, and the hit lands. `landing` scripts the rolls that follow. */
export const hit = (scene: Scene, damage: number | number[], landing: Script = {}, gunnery = 15): Scene =>
  scene.when(SHOOT, { gunnery, 'weapon-damage': damage }).when(ADVANCE, landing)
