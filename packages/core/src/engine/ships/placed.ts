import type { Hex, State } from '@aerobrake/events'

/** Something that a ship has put on the map, as every side knows it. */
export interface Placed {
  readonly ship: string
  readonly rule: string
  readonly position: Hex
}

/** All that ships have put on the map, whether a state holds them in full or as contacts. */
export function placedOn({ roster, ships, contacts }: State): Placed[] {
  const found: Placed[] = []
  for (const ship of roster) {
    const contact = contacts[ship]
    if (contact) for (const each of contact.placed ?? []) found.push({ ship, ...each })
    else
      for (const effect of ships[ship]?.effects ?? [])
        if (effect.kind === 'placed') found.push({ ship, rule: effect.rule, position: effect.position })
  }
  return found
}
