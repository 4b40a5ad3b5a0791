import {
  capital,
  defaultLayer,
  isAerodynamic,
  LAYERS,
  type Layer,
  type Scenario,
  type State,
  whyNotIn,
  worldOf,
} from '@aerobrake/events'
import { type ReadScenarioOptions, readScenarioFor } from './read-scenario.ts'

/** A ship for `add-ship`, once it has a position. */
export interface JoiningShip {
  /** Its id is free in the game, and its layer is one of `layers`. */
  readonly ship: Scenario['ships'][number] & { readonly layer: Layer }
  /** Where it can be in this game's world. */
  readonly layers: readonly Layer[]
}

/** Reads a scenario file for its ships alone, to join a game in progress. Throws as `readScenario` does. */
export function readJoiningShips(
  text: string,
  state: State,
  options: ReadScenarioOptions = {},
): { readonly ships: JoiningShip[]; readonly notes: string[] } {
  const { scenario, notes } = readScenarioFor('ships', text, options)
  const world = worldOf(state)
  const ships = scenario.ships.map((ship) => {
    const frame = { ...ship, aerodynamic: isAerodynamic(ship) }
    const layers = LAYERS.filter((layer) => !whyNotIn(layer, frame, world))
    const layer = layers.find((each) => each === ship.layer) ?? defaultLayer(world)
    let id = ship.id
    for (let nth = 2; state.roster.includes(id); nth++) id = `${ship.id}-${nth}`
    // A ship that was given no name goes by its id.
    const name = ship.name === capital(ship.id) ? capital(id) : ship.name
    return { ship: { ...ship, id, name, layer }, layers }
  })
  return { ships, notes }
}
