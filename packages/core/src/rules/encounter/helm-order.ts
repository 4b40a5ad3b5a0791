import type { Roll, Ship, State } from '@aerobrake/events'
import { callForPiloting } from '../../engine/check/called-check.ts'
import { totalZero } from '../../engine/check/check.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Rulebook } from '../../engine/rule/rulebook.ts'
import type { Finding } from '../../engine/rule/step.ts'
import { ableCrew, isUndercrewed, pilotOf } from '../../engine/ships/crew.ts'
import { isActive, isAfloat, isLanded, isSidelined, shipOf, shipsOf } from '../../engine/ships/fleet.ts'
import { handlingOf } from '../../engine/ships/handling.ts'
import { whyNotLiftOff } from '../planets/lift-off.ts'

const ID = 'helm-order'

interface Entrant {
  readonly ship: Ship
  readonly roll: Roll
}

const takesTurns = (ship: Ship): boolean => isAfloat(ship) && !isSidelined(ship)

function setOrder(play: Play): void {
  const entrants = shipsOf(play.state)
    .filter(takesTurns)
    .map((ship) => ({ ship, roll: rollForHelm(play, ship) }))
  play.emit({
    type: 'helm-ordered',
    rule: ID,
    order: rank(play, entrants).map(({ ship }) => ship.id),
  })
}

function rollForHelm(play: Play, ship: Ship, cause?: number): Roll {
  const idle = !isActive(ship)
    ? LOGGED.disabled
    : isUndercrewed(ship)
      ? LOGGED.tooFewCrew
      : handlingOf(ship).flatFooted && LOGGED.flatFooted
  return idle
    ? totalZero(play, { rule: ID, ship, crew: undefined, skill: 'piloting' }, idle)
    : callForPiloting(play, ship, { rule: ID, cause })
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

const isYetToMove = (ship: Ship): boolean => ship.flown === null && takesTurns(ship)

export const yetToMove = (state: State): Ship[] =>
  state.helmOrder.map((id) => shipOf(state, id)).filter(isYetToMove)

/** Whether anybody aboard has a choice to make on the ship's turn. If not, the engine moves it. */
export function hasHelm(rules: Rulebook, ship: Ship): boolean {
  if (!isActive(ship) || isUndercrewed(ship)) return false
  if (isLanded(ship)) return pilotOf(ship) !== undefined && !whyNotLiftOff(rules, ship)
  if (handlingOf(ship).flatFooted) return false
  return pilotOf(ship) !== undefined || (ship.orders.glide && ableCrew(ship).length > 0)
}

function callNextShip(play: Play): Finding {
  const { state, rules } = play
  const next = state.helmOrder.find((id) => isYetToMove(shipOf(state, id))) ?? null
  if (next !== state.turn) play.emit({ type: 'turn-passed', rule: ID, to: next })
  if (next === null) return 'all-moved'
  return hasHelm(rules, shipOf(state, next)) ? 'pilot-decides' : 'nobody-can-fly'
}

export const helmOrder = {
  name: ID,
  steps: [
    { step: 'helm-start', run: setOrder },
    { step: 'next-ship', find: callNextShip },
  ],

  text: 'Each round every pilot rolls Piloting, and the lowest moves first. A tie goes to fewer Piloting ranks, then to another roll. A ship rolls nothing and totals 0 if it has no pilot, is disabled, is flat-footed or is below its `minimumCrew`.',
  rulings: {
    'Damaged engines do not hamper it': 'It is no crew action',
    'Ships that roll nothing go by fewer ranks, then by scenario order, and ahead of a pilot on the same total and ranks':
      'There is no die to reroll',
  },
  rolls: {
    [ID]: {
      check: 'called',
      tell: ({ inLine, ship }, { cause }) =>
        `${inLine ? '' : 'Helm order. '}${ship}${cause ? ', to break a tie' : ''}`,
      part: 'ranking',
    },
  },
} as const satisfies Rule
