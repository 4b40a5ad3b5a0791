import type { Roll, Ship } from '@aerobrake/events'
import { callForPiloting } from '../checks/called-check.ts'
import { totalZero } from '../checks/check.ts'
import type { Play } from '../play/play.ts'
import { isUndercrewed, pilotOf } from '../ships/crew.ts'
import { isActive, isAfloat, shipsOf } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'

interface Entrant {
  readonly ship: Ship
  readonly roll: Roll
}

/** Every pilot rolls Piloting, and the lowest moves first. */
export function helmOrder(play: Play): void {
  const entrants = shipsOf(play.state)
    .filter(isAfloat)
    .map((ship) => ({ ship, roll: rollForHelm(play, ship) }))
  play.emit({
    type: 'helm-ordered',
    rule: 'helm-order',
    order: rank(play, entrants).map(({ ship }) => ship.id),
  })
}

function rollForHelm(play: Play, ship: Ship, cause?: number): Roll {
  const idle = !isActive(ship)
    ? 'disabled'
    : isUndercrewed(ship)
      ? 'too few crew'
      : handlingOf(ship).flatFooted && 'flat-footed'
  return idle
    ? totalZero(play, { rule: 'helm-order', ship, crew: undefined, skill: 'piloting' }, idle)
    : callForPiloting(play, ship, { rule: 'helm-order', cause })
}

const ranksOf = ({ ship }: Entrant): number => pilotOf(ship)?.ranks.piloting ?? 0
const lowestFirst = (a: Entrant, b: Entrant): number => a.roll.total - b.roll.total || ranksOf(a) - ranksOf(b)

/** A tie goes to fewer ranks, then to a reroll. Ships that roll nothing keep their scenario order, ahead of the rest. */
function rank(play: Play, entrants: readonly Entrant[]): Entrant[] {
  const ties: Entrant[][] = []
  for (const entrant of entrants.toSorted(lowestFirst)) {
    const tie = ties.at(-1)
    if (tie?.[0] && lowestFirst(tie[0], entrant) === 0) tie.push(entrant)
    else ties.push([entrant])
  }
  return ties.flatMap((tie) => {
    const idle = tie.filter(({ roll }) => roll.faces.length === 0)
    const rolling = tie.filter(({ roll }) => roll.faces.length > 0)
    if (rolling.length < 2) return [...idle, ...rolling]
    const rerolled = rolling.map(({ ship, roll }) => ({ ship, roll: rollForHelm(play, ship, roll.roll) }))
    return [...idle, ...rank(play, rerolled)]
  })
}
