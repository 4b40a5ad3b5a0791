import { firstOf, hexName, layerName } from '@aerobrake/core'
import { allHazards, crewTitle, type Roll, shipName, spaced } from '@aerobrake/events'
import type { Moment } from '../narration/moment.ts'
import { tellingOf } from '../narration/telling.ts'
import { hazardName } from '../narration/words.ts'
import type { SeenCause } from './unseen.ts'

/** What called for a roll: a hazard, an earlier roll, an action or the order of play. */
export function whyRolled(moment: Moment, roll: Roll, seen: SeenCause): string {
  const { state, rules, command } = moment
  const { ship, crew, where, cause, rule } = roll
  const telling = tellingOf(moment, roll)
  const told = firstOf(rules.hooks.why, (why) => why(telling, roll))
  if (told) return told
  const name = shipName(state, ship)
  if (where) {
    const hazard = allHazards(state).find(({ id }) => id === where.hazard)
    return `${name} was at ${hexName(where.position)} in ${layerName(where.layer)}, ${where.layer === 'space' ? 'exposed to' : 'inside'} the hazard "${where.hazard}"${hazard ? ` (${hazardName(hazard)})` : ''}.`
  }
  if (cause !== undefined)
    return `It followed from ${seen(cause) ? `roll ${seen(cause)}` : 'a roll that this side may not see'}.`
  const deed = state.ships[ship ?? '']?.deeds.at(-1)

  if (
    deed &&
    deed.crew === crew &&
    (deed.rule === rule || (deed.rule === command.type && rules.actions.has(deed.rule)))
  )
    return `${crewTitle(state, ship, crew)} took the action ${spaced(deed.rule)}${deed.rule === command.type ? '' : ', by standing order'}.`
  if (ship === undefined) return 'The scenario left it to the dice.'
  return state.ships[ship]
    ? `The order of play called for it, at the step "${state.step}".`
    : `${name} fired on this side.`
}
