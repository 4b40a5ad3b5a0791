import {
  areaOf,
  type DamageFormula,
  type Hazard,
  type Hex,
  hexesIn,
  type Layer,
  remembered,
  type Ship,
  type State,
} from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { chanceToReach } from '../../engine/check/odds.ts'
import { ahead, distance } from '../../engine/hex/geometry.ts'
import { type HazardMap, hazardAt, hazardMap, hazardsInSpace } from '../../engine/hex/hazards.ts'
import type { Actor } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Hooks } from '../../engine/rule/rule.ts'
import { pilotOf } from '../../engine/ships/crew.ts'
import { shipsOf } from '../../engine/ships/fleet.ts'
import { dcOf, isInSpace } from './space-hazards.ts'

/** Where a kind of hazard is, if a layer has any. */
export const mapOf = (state: State, kind: string, layer: Layer): HazardMap | undefined =>
  state.hazards && layer === 'space' && hazardsInSpace(state, kind).length > 0
    ? hazardMap(state, kind, layer)
    : undefined

/** Watches a move for each hex of a kind of hazard that it enters, if `counts` says that the step does. */
export const onEntering =
  (
    kind: string,
    meet: (play: Play, ship: Ship, hazard: Hazard) => void,
    counts: (hazard: Hazard, left: Hazard | undefined) => boolean = () => true,
  ): NonNullable<Hooks['watchesMove']> =>
  ({ state }, ship, _, layer) =>
    mapOf(state, kind, layer) &&
    ((from, to) => {
      // What happens on the way may change the map.
      const hazardIn = hazardMap(state, kind, layer)
      const hazard = hazardIn(to)
      return hazard && counts(hazard, hazardIn(from)) ? (play) => void meet(play, ship, hazard) : undefined
    })

/** The hexes of a ship's own move this round. */
export const hexesFlown = ({ trail, flown }: Ship): readonly Hex[] => (flown ? trail.slice(-flown) : [])

/** Moves each hazard of a kind that has a heading, and gives those that moved together, as they now are. */
export function moveAll(play: Play, kind: string): Hazard[][] {
  const groups = new Map<string, { by: Hex; ids: Set<string> }>()
  for (const { id, heading, speed } of hazardsInSpace(play.state, kind))
    if (heading)
      remembered(groups, `${heading} ${speed}`, () => ({
        by: ahead({ q: 0, r: 0 }, heading, speed),
        ids: new Set(),
      })).ids.add(id)
  for (const { by, ids } of groups.values())
    play.emit({ type: 'hazards-moved', rule: kind, hazards: [...ids], by })
  return [...groups.values()].map(({ ids }) =>
    hazardsInSpace(play.state, kind).filter(({ id }) => ids.has(id)),
  )
}

const areas = new WeakMap<readonly Hazard[], number>()

/** The hexes of a kind of hazard that lie within so many of a ship. It searches those or the hazards, whichever are fewer. */
export function hexesNear(
  state: State,
  kind: string,
  ship: Ship,
  within: number,
): { hazard: Hazard; position: Hex }[] {
  const hazardIn = mapOf(state, kind, ship.layer)
  if (!hazardIn) return []
  const hazards = hazardsInSpace(state, kind)
  const disc = { center: ship.position, radius: within }
  const area = remembered(areas, hazards, () =>
    hazards.reduce((sum, { region }) => sum + (region ? areaOf(region) : 0), 0),
  )
  const hexes =
    areaOf(disc) < area
      ? hexesIn(disc)
      : hazards
          .flatMap(({ region }) => hexesIn(region ?? {}))
          .filter((hex) => distance(hex, ship.position) <= within)
  return hexes.flatMap((position) => {
    const hazard = hazardIn(position)
    return hazard?.region ? { hazard, position } : []
  })
}

/** For a bot: what a hazard should cost a ship, in Hull Points. */
export type Cost = (ship: Ship, hazard: Hazard) => number

export const meanOf = ({ count, sides, plus, times }: DamageFormula): number =>
  ((count * (sides + 1)) / 2 + plus) * times

/** For a bot: the chance that a pilot fails a check. It is never quite nothing, so that the pilot is still warned. */
export const chanceToFail = (ship: Ship, dc: number): number =>
  Math.max(0.01, 1 - chanceToReach(dc, pilotOf(ship)?.skills.piloting ?? 0))

/** Warns of a hazard that costs something for each hex entered, and lists paths that go round it. */
export const inTheWay = (kind: string, cost: Cost): Required<Pick<Hooks, 'pathDanger' | 'avoids'>> => ({
  pathDanger(state, ship, layer) {
    const hazardIn = mapOf(state, kind, layer)
    return (
      hazardIn &&
      ((hexes) =>
        hexes.reduce((sum, hex) => {
          const hazard = hazardIn(hex)
          return hazard?.region ? sum + cost(ship, hazard) : sum
        }, 0))
    )
  },
  avoids(state, _, layer) {
    const hazardIn = mapOf(state, kind, layer)
    return hazardIn && ((hex) => hazardIn(hex)?.region !== undefined)
  },
})

/** Warns of a hazard that costs something for each round spent in it. No path escapes one that covers the map. */
export const eachRound = (kind: string, cost: Cost): Pick<Hooks, 'pathDanger' | 'danger'> => ({
  pathDanger(state, ship, layer) {
    const hazardIn = mapOf(state, kind, layer)
    return (
      hazardIn &&
      ((hexes) => {
        const hazard = hazardIn(hexes.at(-1) ?? ship.position)
        return hazard?.region ? cost(ship, hazard) : 0
      })
    )
  },
  danger(state, layer) {
    const hazard = mapOf(state, kind, layer) && hazardsInSpace(state, kind).find(({ region }) => !region)
    // A bot's state holds only its own side's ships.
    const ship = hazard && shipsOf(state)[0]
    return ship ? cost(ship, hazard) : 0
  },
})

/** What the science officer's actions against some kinds of hazard share. The one that the ship is in sets the DC, or else the first. */
export function againstHazard(
  what: string,
  base: number,
  kinds: readonly string[],
  fits: (hazard: Hazard) => boolean = () => true,
) {
  const faced = ({ state, ship }: Actor) =>
    state.hazards && isInSpace(ship)
      ? [
          ...kinds.flatMap((kind) => hazardAt(state, kind, ship) ?? []),
          ...kinds.flatMap((kind) => hazardsInSpace(state, kind)),
        ].find(fits)
      : undefined
  return {
    role: 'science-officer',
    needs: { what, has: (actor: Actor) => faced(actor) !== undefined },
    choices: noChoice,
    check: (actor: Actor) => ({ dc: dcOf(faced(actor), base, actor.ship) }),
    worth: ({ state, ship }: Actor) => (kinds.some((kind) => hazardAt(state, kind, ship)) ? 0.4 : 0.05),
  } as const
}
