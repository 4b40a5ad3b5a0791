import type { Awaited } from '@aerobrake/core'
import { crewName, crewTitle, listed, type State, shipName } from '@aerobrake/events'

const MOST_NAMED = 4

/** `Vey and the gunner`, or where a state holds several ships, `Kestrel's pilot Vey and Tern's crew`. Empty for nobody. */
export function awaitedNames(state: State, awaited: readonly Pick<Awaited, 'ship' | 'crew'>[]): string {
  const names =
    Object.keys(state.ships).length === 1
      ? awaited.map(({ ship, crew }) => crewName(state, ship, crew))
      : awaited.length <= MOST_NAMED
        ? awaited.map(({ ship, crew }) => crewTitle(state, ship, crew))
        : [...new Set(awaited.map(({ ship }) => `${shipName(state, ship)}'s crew`))]
  if (names.length <= MOST_NAMED) return listed(names)
  return listed([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`])
}
