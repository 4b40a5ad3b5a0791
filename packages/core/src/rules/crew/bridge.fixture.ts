import type { CombatPhase, Command, ShipInput } from '@aerobrake/events'
import { given, type Scene, testShip } from '@aerobrake/testing'

type Member = NonNullable<ShipInput['crew']>[number]

const ROLES = {
  cap: 'captain',
  eng: 'engineer',
  pilot: 'pilot',
  sci: 'science-officer',
  gun: 'gunner',
} as const

/** A crew member with +10 in everything, and the level and ranks for every action. */
export const officer = (id: string, role: Member['role'], overrides: Partial<Member> = {}): Member => ({
  id,
  role,
  level: 12,
  skills: {
    piloting: 10,
    gunnery: 10,
    engineering: 10,
    computers: 10,
    bluff: 10,
    diplomacy: 10,
    intimidate: 10,
  },
  ranks: { piloting: 12, engineering: 12, computers: 12 },
  ...overrides,
})

/** One officer in each role, named cap, eng, pilot, sci and gun, and then any others. */
export const crewOf = (changes: Record<string, Partial<Member>> = {}, ...others: Member[]): Member[] => [
  ...Object.entries(ROLES).map(([id, role]) => officer(id, role, changes[id])),
  ...others,
]

const warship = (): Partial<ShipInput> => ({
  crew: crewOf(),
  weapons: [
    { id: 'laser', arc: 'forward', range: 'short', damage: '2d4' },
    { id: 'cannon', arc: 'forward', range: 'short', damage: '1d6' },
  ],
})

/**
 * Kestrel (tier 4, so its DCs add 6; AC 15, TL 14) at 0,0 facing n, and four hexes ahead Raider (tier 6, so DCs
 * against it add 9; countermeasures 2; AC 18, TL 17) facing back. Both have speed 8 and turn distance 1.
 */
export function duel(kestrel: Partial<ShipInput> = {}, raider: Partial<ShipInput> = {}): ShipInput[] {
  const enemy = { id: 'raider', side: 'pirates', tier: 6, countermeasures: 2, ac: 18, tl: 17 }
  return [
    testShip({ ...warship(), tl: 14, ...kestrel }),
    testShip({ ...warship(), ...enemy, position: { q: 0, r: -4 }, facing: 's', ...raider }),
  ]
}

/** That duel in open space, with any other ships, as a phase of the first round starts. */
export const bridge = (
  phase: CombatPhase,
  kestrel?: Partial<ShipInput>,
  raider?: Partial<ShipInput>,
  ...others: ShipInput[]
): Scene => playTo(given({ ships: [...duel(kestrel, raider), ...others] }), phase)

/** Plays on to the start of a phase with nobody acting. Kestrel rolls lowest for the helm, and Raider highest. */
export function playTo(scene: Scene, phase: CombatPhase, round = scene.state.round): Scene {
  while (scene.state.round < round || scene.state.phase !== phase) {
    const { turn } = scene.state
    if (turn) scene.when({ type: 'pass', ship: turn })
    else scene.when({ type: 'advance' }, scene.state.phase === 'engineering' ? helmOrder(scene) : {})
  }
  return scene
}

const helmOrder = (scene: Scene) =>
  Object.fromEntries(
    Object.entries({ kestrel: 1, raider: 20 })
      .filter(([id]) => scene.state.ships[id]?.crew.some(({ role, down }) => role === 'pilot' && !down))
      .map(([id, face]) => [`${id}/helm-order`, face]),
  )

/** The modifiers of the last command's first roll of a rule, by source. */
export const modifiersOf = (scene: Scene, rule: string): Record<string, number> =>
  Object.fromEntries((scene.rolls(rule)[0]?.modifiers ?? []).map(({ source, value }) => [source, value]))

/** What Kestrel is offered of one type of command. */
export const offers = (scene: Scene, type: Command['type']) =>
  scene.encounter.legalCommands({ ship: 'kestrel', type })

/** A refusal as one line: its code, then its message. */
export function refusalOf(scene: Scene, command: Command): string {
  const { code, message } = scene.refuses(command)
  return `${code}: ${message}`
}
