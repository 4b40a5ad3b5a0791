import { capital } from '../common/wording.ts'
import type { State } from '../state/state.ts'
import { titled, toldApart, wordsOf } from './id-words.ts'

interface Named {
  readonly id: string
  readonly name: string
}

/** What an id says that the name does not: `2` for a Cinder Moth with the id `moth-2`. */
function callSign({ id, name }: Named): string {
  const said = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
  return (
    titled(
      wordsOf(id)
        .filter((word) => !said.includes(word.toLowerCase()))
        .join(' '),
    ) || '1'
  )
}

/** A name for each ship that no other has. Namesakes differ by their ids, which no arrival or departure changes. */
export const distinctNames = (ships: readonly Named[]): string[] =>
  toldApart(
    ships,
    // A ship that was given no name has its id with a capital.
    ({ id, name }) => (name === capital(id) ? titled(id) : name),
    (ship, name) => `${name} ${callSign(ship)}`,
    ({ id, name }) => `${name} (${id})`,
  )

type Fleet = Pick<State, 'roster' | 'ships' | 'contacts'>

/** The last fleet asked about, since narration asks about the same one at every event. */
let last: { roster: readonly string[]; ships: readonly Named[]; names: readonly string[] } = {
  roster: [],
  ships: [],
  names: [],
}

/** What to call a ship or a contact. */
export function shipName({ roster, ships, contacts }: Fleet, id = ''): string {
  const index = roster.indexOf(id)
  if (index < 0) return titled(id)
  const nameOf = (each: string) => (ships[each] ?? contacts[each])?.name ?? titled(each)
  // A roster is replaced whenever a ship joins or leaves, so the same one needs only a glance.
  const isSame =
    roster === last.roster
      ? last.ships[index]?.name === nameOf(id)
      : roster.length === last.ships.length &&
        last.ships.every((known, place) => known.id === roster[place] && known.name === nameOf(known.id))
  if (!isSame) {
    const fleet = roster.map((each) => ({ id: each, name: nameOf(each) }))
    last = { roster, ships: fleet, names: distinctNames(fleet) }
  }
  last.roster = roster
  return last.names[index] ?? id
}

/** A side within a sentence: `the players`, or `Red Fleet`. It may be plural, so it is never the subject of a verb. */
export function sideName(side: string): string {
  const words = wordsOf(side).join(' ')
  const isCommonNoun = words === words.toLowerCase() && /([^su]s|party|crew)$/.test(words)
  return isCommonNoun ? `the ${words.replace(/^the /, '')}` : titled(side)
}
