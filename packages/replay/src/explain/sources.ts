import { distance, hazardAt } from '@aerobrake/core'
import { capital, counted, type Modifier, type Roll, type State, spaced } from '@aerobrake/events'
import { crewName, shipName, weaponName } from '../narration/names.ts'
import type { SeenCause } from './unseen.ts'

/** A modifier, and where it came from. */
export interface SourcedModifier extends Modifier {
  readonly origin: string
  /** The roll that earned it, such as the captain's for an encouragement. */
  readonly roll?: number
}

const PLAIN: Readonly<Record<string, string>> = {
  grant: 'granted by the GM',
  computer: "one of the ship's computer bonuses for the round",
  'take 10': 'the pilot took 10 in place of a roll',
  tumult: "the planet's tumult or its storm, whichever is higher",
  'broad arc': 'firing into the next arc',
  array: 'an array fires on a whole arc',
  'fire-at-will': 'firing two weapons with one action',
  broadside: 'firing a whole arc with one action',
  'snap-shot': 'a minor action, with no gunner at the post',
  point: "the point weapon's own bonus, in place of the gunner's",
  divert: 'diverted power makes each 1 a 2',
  'starting distance': 'fixed by the rule',
  storm: 'fixed by the rule',
  radiation: "the planet's radiation rating",
}

/** `state` is the one in which the roll was made. */
export function sourceOf(state: State, roll: Roll, modifier: Modifier, seen: SeenCause): SourcedModifier {
  const { source, value } = modifier
  const effect = state.ships[roll.ship ?? '']?.effects.find(
    (each) => each.kind === 'bonus' && each.rule === source && each.value === value,
  )
  if (!effect || source === 'grant') return { ...modifier, origin: originOf(state, roll, source) }
  const origin = `an earlier ${spaced(source)}`
  const earned = seen(effect.cause)
  return { ...modifier, origin, ...(earned !== undefined && { roll: earned }) }
}

function originOf(
  state: State,
  { rule, ship: id, crew, skill, target, weapon }: Roll,
  source: string,
): string {
  const ship = state.ships[id ?? '']
  const name = shipName(state, id)
  if (source === skill) return `${crewName(state, id, crew)}'s own ${capital(source)} bonus`
  if (source === 'ship') return `${name}'s stat block`
  if (source === 'sensors') return `${name}'s sensors`
  if (source === 'weapon') return `the damage formula of the ${weaponName(state, id, weapon)}`
  if (/^(glitching|malfunctioning|wrecked) /.test(source)) return `the damage in force on ${name}`
  if (rule === 'planet-size' || rule === 'moon-size') return 'its class'
  if (source === 'range') {
    const other = state.ships[target ?? ''] ?? state.contacts[target ?? '']?.place
    const apart = ship && other && `, at ${counted(distance(ship.position, other.position), 'hex', 'hexes')}`
    return `2 for each range increment past the first${apart ?? ''}`
  }
  const hazard = ship && hazardAt(state, source, ship)
  if (hazard)
    return `the ${hazard.severity ? `${hazard.severity} ` : ''}hazard "${hazard.id}" over ${name}'s hex`
  return PLAIN[source] ?? (state.houseRules.length ? 'a house rule' : `the rule for ${spaced(source)}`)
}
