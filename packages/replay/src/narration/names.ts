import { type State, spaced } from '@aerobrake/events'

export const shipName = ({ ships, contacts }: State, id = ''): string =>
  (ships[id] ?? contacts[id])?.name ?? id

export const crewName = (state: State, ship = '', id = ''): string =>
  state.ships[ship]?.crew.find((member) => member.id === id)?.name ?? id

/** `Kestrel's pilot Vey`, or `Kestrel's pilot` when the id says no more than the role. */
export function crewTitle(state: State, ship = '', id = ''): string {
  const role = state.ships[ship]?.crew.find((member) => member.id === id)?.role ?? 'none'
  const name = crewName(state, ship, id)
  const post = role === 'none' || role.includes(name) || name.includes(role) ? '' : `${spaced(role)} `
  return `${shipName(state, ship)}'s ${post}${name}`
}

const weaponOf = (state: State, ship = '', id = '') =>
  state.ships[ship]?.stats.weapons.find((weapon) => weapon.id === id)

export const weaponName = (state: State, ship = '', id = 'weapon'): string =>
  weaponOf(state, ship, id)?.name ?? id
