import { ENGINE, type Rulebook } from '@aerobrake/core'
import type { EventOf, Log, Roll } from '@aerobrake/events'
import { partOf } from '../narration/moment.ts'

/** What may be rolled between an attack and its damage. An array attacks each ship in its arc before it rolls damage. */
function isInterlude(rules: Rulebook, roll: Roll | undefined, { ship, by }: EventOf<'damaged'>): boolean {
  if (!roll) return false
  if (roll.discarded || partOf(rules, roll) === 'interlude') return true
  return roll.rule === ENGINE.attack && roll.ship === by && roll.target !== ship
}

/**
 * Gives the number of the roll that a log shows for a cause. A seat does not see an enemy's damage roll, but it does see
 * the attack before it, which stands in. Any other unseen roll gives undefined.
 */
export function seenCauses(
  rules: Rulebook,
  { entries }: Log,
): (cause: number | undefined) => number | undefined {
  const rolls = new Map<number, Roll>()
  const standIns = new Map<number | undefined, number | undefined>()
  for (const event of entries.flatMap(({ events }) => events)) {
    if (event.type === 'rolled') rolls.set(event.roll, event)
    if (event.type === 'rolled-unseen') standIns.set(event.roll, undefined)
    if (event.type !== 'damaged' || event.cause === undefined || !standIns.has(event.cause)) continue
    let number = event.cause - 1
    while (isInterlude(rules, rolls.get(number), event)) number--
    const attack = rolls.get(number)
    if (attack?.rule !== ENGINE.attack || !attack.success || attack.ship !== event.by) continue
    // Where one damage roll serves several hits, the host's log names the first as its cause.
    standIns.set(event.cause, Math.min(number, standIns.get(event.cause) ?? number))
  }
  return (cause) => (standIns.has(cause) ? standIns.get(cause) : cause)
}

/** As {@link seenCauses} gives it. */
export type SeenCause = ReturnType<typeof seenCauses>
