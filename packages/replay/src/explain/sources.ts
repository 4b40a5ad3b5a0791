import { hazardAt } from '@aerobrake/core'
import { type Modifier, type Roll, shipName, spaced } from '@aerobrake/events'
import type { Moment } from '../narration/moment.ts'
import { tellingOf } from '../narration/telling.ts'
import { hazardName } from '../narration/words.ts'
import type { SeenCause } from './unseen.ts'

/** A modifier, and where it came from. */
export interface SourcedModifier extends Modifier {
  readonly origin: string
  /** The roll that earned it, such as the captain's for an encouragement. */
  readonly roll?: number
}

export function sourceOf(moment: Moment, roll: Roll, modifier: Modifier, seen: SeenCause): SourcedModifier {
  const { state, rules } = moment
  const { source, value } = modifier
  const effect = state.ships[roll.ship ?? '']?.effects.find(
    (each) => each.kind === 'bonus' && each.rule === source && each.value === value,
  )
  // A sum of several effects has no one roll behind it.
  if (!effect || rules.traitsOf(effect).stacks) return { ...modifier, origin: originOf(moment, roll, source) }
  const earned = seen(effect.cause)
  return {
    ...modifier,
    origin: `an earlier ${spaced(source)}`,
    ...(earned !== undefined && { roll: earned }),
  }
}

function originOf(moment: Moment, roll: Roll, source: string): string {
  const { state, rules } = moment
  const told = rules.words.get(source)?.origin?.(tellingOf(moment, roll), roll)
  if (told) return told
  const ship = state.ships[roll.ship ?? '']
  const hazard = ship && hazardAt(state, source, ship)
  if (hazard) return `the ${hazardName(hazard)} over ${shipName(state, ship.id)}'s hex`
  return state.houseRules.length ? 'a house rule' : `the rule for ${spaced(source)}`
}
