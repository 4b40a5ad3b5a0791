import { counted, type DieEntered, spaced } from '@aerobrake/events'
import { Interruption, type Refusal, refusal } from '../refusal.ts'
import type { Dice, Rolled, RollRequest } from './dice.ts'

interface TableDice extends Dice {
  /** Refuses faces that no roll took. */
  leftovers(): Refusal | undefined
}

const bad = (place: number, why: string) => new Interruption(refusal('bad-dice', `dice[${place}]: ${why}`))

/** Takes faces, or a roll's total, from what the host entered, in order. `'auto'` takes the seeded face. */
export function tableDice(supplied: readonly DieEntered[], seeded: Dice): TableDice {
  let used = 0
  return {
    roll(request, state) {
      const { rule, ship, crew, count, sides, modifiers } = request
      const next = supplied[used]
      if (typeof next === 'object') return byTotal(request, next.total, used++)

      const typed = supplied.slice(used, used + count).map((face, index) => {
        if (typeof face === 'object')
          throw bad(used + index, `a total must stand for all of the ${count}d${sides} for ${rule}`)
        if (face !== 'auto' && face > sides)
          throw bad(used + index, `a d${sides} for ${rule} cannot show ${face}`)
        return face
      })
      if (typed.length < count) {
        const missing = count - typed.length
        const eachFace = missing > 1 && (missing < count || request.eachFace)
        throw new Interruption({
          code: 'roll-needed',
          message: `Roll ${missing}d${sides} for ${rule}${ship ? ` (${ship})` : ''}.`,
          roll: { rule, ship, crew, count: missing, sides, modifiers, ...(eachFace && { eachFace }) },
        })
      }
      used += count
      const auto = typed.includes('auto') ? seeded.roll(request, state).faces : []
      const entered = typed.flatMap((face, index) => (face === 'auto' ? [] : [index]))
      return {
        faces: typed.map((face, index) => (face === 'auto' ? (auto[index] ?? 0) : face)),
        entered: entered.length ? entered : undefined,
      }
    },
    reveal: (state) => seeded.reveal(state),
    leftovers: () =>
      used < supplied.length
        ? refusal('bad-dice', `dice: ${supplied.length} faces were given, but only ${used} rolled`)
        : undefined,
  }
}

/** No faces are made up: the total stands where they would. The total of one die is its face. */
function byTotal({ rule, count, sides, eachFace }: RollRequest, total: number, place: number): Rolled {
  const dice = `${count}d${sides} for ${spaced(rule)}`
  if (total < count || total > count * sides)
    throw bad(place, `${dice} cannot total ${total}, only ${count} to ${count * sides}`)
  if (eachFace && count > 1)
    throw bad(
      place,
      `a rule reads each die of ${dice}, so give its ${counted(count, 'face')} and not a total`,
    )
  return { faces: [total], entered: [0], ...(count > 1 && { summed: count }) }
}
