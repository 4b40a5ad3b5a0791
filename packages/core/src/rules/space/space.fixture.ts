import type { Hex, ScenarioInput, ShipInput } from '@aerobrake/events'
import { narrate } from '@aerobrake/replay'
import { given, type Scene, testShip } from '@aerobrake/testing'
import { BOOK } from '../../book/book.ts'
import { seatLog } from '../../encounter/views.ts'
import { ADVANCE, at } from '../combat/skirmish.fixture.ts'

export { ADVANCE, at, fly, gun, kestrel, raider, SHOOT } from '../combat/skirmish.fixture.ts'

type TypedHazard = NonNullable<ScenarioInput['hazards']>[number]

export const hexes = (...pairs: [number, number][]) => ({ hexes: pairs.map(([q, r]) => at(q, r)) })
export const shields = (points: number) => ({ forward: points, port: points, starboard: points, aft: points })

/** A ship with nobody aboard, so that the helm phase plays itself. */
export const hulk = (overrides: Partial<ShipInput> = {}): ShipInput => testShip({ crew: [], ...overrides })

export const withScience = (overrides: Partial<ShipInput> = {}): ShipInput =>
  testShip({ crew: [{ id: 'sage', role: 'science-officer' }], orders: { glide: false }, ...overrides })

/** The opening of a scenario. Left out, its ship is the kestrel with a pilot whose bonus is 0. */
export const among = (hazards: TypedHazard | TypedHazard[], ...ships: ShipInput[]): Scene =>
  given({ hazards: [hazards].flat(), ships: ships.length > 0 ? ships : [testShip()] })

export function advance(scene: Scene, times: number): Scene {
  for (let left = times; left > 0; left--) scene.when(ADVANCE)
  return scene
}

/** The last command in words, for the host or for a side. */
export function told({ encounter: { log } }: Scene, side?: string): string[] {
  return narrate(side ? seatLog(log, side) : log, { from: log.entries.length })
    .filter(
      ({ kind, text }) =>
        kind !== 'heading' && !text.startsWith('Helm order') && !text.endsWith('holds its position.'),
    )
    .map(({ text }) => text.replace(/, rolled by hand| \(rolled by hand\)/g, ''))
}

/** The last command's dice under one rule, such as `4d6`. */
export const diceOf = (scene: Scene, rule: string): string[] =>
  scene.rolls(rule).map(({ faces, sides }) => `${faces.length}d${sides}`)

export const exposures = (scene: Scene): (string | undefined)[] =>
  scene.eventsOf('crew-exposed').map(({ to }) => /low|medium|high|severe/.exec(to)?.[0])

/** Where the ship whose turn it is can go. */
export const movesOf = ({ encounter }: Scene) => encounter.legalCommands().flatMap(({ moves = [] }) => moves)

/** What a rule warns the kestrel of, for entering some hexes. */
export const warning = (scene: Scene, rule: string, ...path: Hex[]): number | undefined =>
  BOOK.named.get(rule)?.pathDanger?.(scene.state, scene.ship('kestrel'), 'space')?.(path)

/** What a rule says that a round in space costs. */
export const danger = ({ state }: Scene, rule: string): number | undefined =>
  BOOK.named.get(rule)?.danger?.(state, 'space')

export const offers = ({ encounter }: Scene, type: string) =>
  encounter.legalCommands().filter(({ command }) => command.type === type)
