import { decide, type Encounter, type NeededRoll, type Refusal } from '@aerobrake/core'
import { isIntervention, type ParsedCommand } from '@aerobrake/events'
import { rolledForYou } from '../menu/roll.ts'
import { isFlown } from './flown.ts'
import type { Declaration, Notes } from './notes.ts'

/** How far a declared command gets with the faces entered so far. */
export type Progress =
  { readonly ready: ParsedCommand } | { readonly needs: NeededRoll } | { readonly refusal: Refusal }

/** The GM may step in while a command waits, so each answer is kept for the roll that it was asked for. */
export const labelOf = ({ ship = '', rule, count, sides }: NeededRoll): string =>
  `${ship}/${rule}/${count}d${sides}`

/** A roll that names nobody, such as damage, is for whoever aboard set it going. */
function withRoller(roll: NeededRoll, command: ParsedCommand): NeededRoll {
  const isOwn = 'crew' in command && command.ship === roll.ship && !isIntervention(command)
  return isOwn ? { ...roll, crew: roll.crew ?? command.crew } : roll
}

/** Tries a command without playing it. The engine rolls for the autopilot, and for the world itself. */
export function progressOf(
  { state, seed, houseRules }: Encounter,
  { autopilot }: Notes,
  { command, answers }: Pick<Declaration, 'command' | 'answers'>,
): Progress {
  const unused = [...answers]
  for (let tried = command; ; ) {
    const result = decide(state, tried, { seed, houseRules })
    if (result.ok) return { ready: tried }
    if (!result.error.roll) return { refusal: result.error }
    const roll = withRoller(result.error.roll, command)
    const ship = roll.ship === undefined ? undefined : state.ships[roll.ship]
    const place = unused.findIndex((answer) => answer.roll === labelOf(roll))
    const [answer] = place < 0 ? [] : unused.splice(place, 1)
    if (!answer && ship && !isFlown(autopilot, ship, roll.crew)) return { needs: roll }
    const dice = answer?.dice ?? rolledForYou(roll)
    tried = { ...tried, dice: [...(tried.dice ?? []), ...dice] }
  }
}
