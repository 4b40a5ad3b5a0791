import { Interruption, type Refusal, refusal } from '../refusal.ts'
import type { Dice } from './dice.ts'

interface TableDice extends Dice {
  /** Refuses faces that no roll took. */
  leftovers(): Refusal | undefined
}

/** Takes faces from those that the host entered, in order. `'auto'` takes the seeded face. */
export function tableDice(supplied: readonly (number | 'auto')[], seeded: Dice): TableDice {
  let used = 0
  return {
    roll(request, state) {
      const { rule, ship, crew, count, sides, modifiers } = request
      const typed = supplied.slice(used, used + count)
      const impossible = typed.findIndex((face) => face !== 'auto' && face > sides)
      if (impossible >= 0) {
        const place = `dice[${used + impossible}]`
        throw new Interruption(
          refusal('bad-dice', `${place}: a d${sides} for ${rule} cannot show ${typed[impossible]}`),
        )
      }
      if (typed.length < count) {
        const missing = count - typed.length
        const message = `Roll ${missing}d${sides} for ${rule}${ship ? ` (${ship})` : ''}.`
        throw new Interruption({
          code: 'roll-needed',
          message,
          roll: { rule, ship, crew, count: missing, sides, modifiers },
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
