import type { Command, ShipInput } from '@aerobrake/events'
import { audit, narrate } from '@aerobrake/replay'
import { given, type Scene, type Script } from '@aerobrake/testing'
import { ADVANCE, at, GUNNER, gun, kestrel, PILOT, raider, SHOOT } from '../combat/skirmish.fixture.ts'

type CreatureInput = Exclude<NonNullable<ShipInput['creature']>, boolean>

export const BITE = { type: 'shoot', ship: 'maw', crew: 'gunner', weapon: 'bite', target: 'kestrel' } as const
export const JAWS = gun({ id: 'bite', melee: true })

/** A Large tier 4 creature of 100 Hull Points, with AC and TL 15 and no bonuses, just ahead of the kestrel and facing it. */
export const maw = (creature: CreatureInput = {}, overrides: Partial<ShipInput> = {}): ShipInput =>
  raider({
    id: 'maw',
    side: 'wild',
    size: 'large',
    position: at(0, -1),
    criticalThreshold: 1000,
    weapons: [JAWS, gun({ id: 'spit' })],
    creature: {
      actions: (['pilot', 'gunner', 'engineer', 'science-officer'] as const).map((role) => ({
        role,
        bonus: 0,
      })),
      ...creature,
    },
    ...overrides,
  })

export const prey = (overrides: Partial<ShipInput> = {}): ShipInput =>
  kestrel({ crew: [PILOT, GUNNER], criticalThreshold: 1000, ...overrides })

/** Plays on, with every ship holding still, until something holds. `script` is for the first command. */
export function until(scene: Scene, isThere: (scene: Scene) => boolean, script?: Script): Scene {
  for (let faces = script; !isThere(scene); faces = undefined) {
    const { turn } = scene.state
    scene.when(turn ? { type: 'pass', ship: turn } : ADVANCE, faces)
  }
  return scene
}

export const toGunnery = (scene: Scene): Scene => until(scene, ({ state }) => state.phase === 'gunnery')
export const toTurn = (scene: Scene, ship: string): Scene => until(scene, ({ state }) => state.turn === ship)
/** To the start of the next round. `script` is for the rolls as gunnery ends and that round begins. */
export const toNextRound = (scene: Scene, script?: Script): Scene => toGunnery(scene).when(ADVANCE, script)

export const facing = (...ships: ShipInput[]): Scene => given({ ships })

/** A shot hits in the coming gunnery phase, and lands. */
export const lands = (scene: Scene, shot: Command, damage: number, landing?: Script, gunnery = 19): Scene =>
  toGunnery(scene).when(shot, { gunnery, 'weapon-damage': damage }).when(ADVANCE, landing)

export const bite = (scene: Scene, damage = 1, landing?: Script): Scene => lands(scene, BITE, damage, landing)
export const AT_MAW = { ...SHOOT, target: 'maw' } as const

/** The kestrel scores one critical on the creature, with this d%. */
export const critical = (scene: Scene, percent: number, landing?: Script): Scene =>
  lands(scene, AT_MAW, 1, { 'critical-system': percent, ...landing }, 20)

const logOf = ({ encounter }: Scene, side?: string) => (side ? encounter.as(side) : encounter).log

/** The narration so far, for the host or for a side. */
export const story = (scene: Scene, side?: string): string =>
  narrate(logOf(scene, side))
    .map(({ text }) => text)
    .join('\n')

/** What the audits of the host's log and of each side's find wrong. */
export const faults = (scene: Scene) =>
  [undefined, ...scene.state.sides]
    .map((side) => audit(logOf(scene, side)))
    .flatMap(({ findings }) => findings)

export const offered = (scene: Scene, type: Command['type'], ship = 'maw') =>
  scene.encounter.legalCommands({ type, ship })
