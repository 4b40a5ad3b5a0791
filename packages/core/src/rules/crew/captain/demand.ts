import { crewName, signed } from '@aerobrake/events'
import type { Aimed } from '../../../engine/action/choices.ts'
import { leaveEffect, takeAction } from '../../../engine/action/take-action.ts'
import { countUp } from '../../../engine/play/effects.ts'
import { refusal } from '../../../engine/refusal.ts'
import { type Act, action } from '../../../engine/rule/action.ts'
import { type Correction, isCorrected, type Rule } from '../../../engine/rule/rule.ts'
import { counterOf } from '../../../engine/ships/effects.ts'
import { tierDc } from '../../../engine/ships/tier.ts'
import { dcText } from '../../text.ts'
import { eachCrewmate, whyNotCrewmate } from './captain.ts'

const ID = 'demand'
const DC = 15
const BONUS = 4

const FAILURE_IS_FREE: Correction = {
  since: 2,
  rulings: {
    "A failed demand does not use up that member's one demand": 'The book limits the bonus, and not the try',
  },
  before: "A failed demand also uses up that member's one demand.",
}

const counterFor = ({ target }: Aimed): string => `${ID}:${target}`
const useUp = (act: Act<Aimed>): void => void countUp(act.play, act.ship, counterFor(act.command), act)

const makeDemand = action({
  type: ID,
  summary: `${signed(BONUS)} on a crewmate's next check. Once a combat for each.`,
  role: 'captain',
  choices: eachCrewmate,
  refuse: (actor, command) =>
    whyNotCrewmate(actor, command, (mate) =>
      counterOf(actor.ship, counterFor(command))
        ? refusal(
            'already-used',
            `A demand has already been made of ${crewName(actor.state, actor.ship.id, mate.id)} in this combat.`,
          )
        : undefined,
    ),
  noWay: () => 'No crewmate is left to make a demand of.',
  check: ({ ship }) => ({ skill: 'intimidate', dc: tierDc(DC, ship) }),
  succeed(act) {
    const { target, check } = act.command
    if (!act.critical) useUp(act)
    leaveEffect(act, { kind: 'bonus', value: BONUS, on: { crew: target, rule: check }, once: true })
  },
  fail(act) {
    if (!isCorrected(act.state, FAILURE_IS_FREE)) useUp(act)
  },
  critical: 'One more demand can be made of that member.',
  tell: ({ mate }) => `demands more of ${mate}`,
  help: BONUS,
})

export const demand = {
  name: ID,
  actions: [makeDemand],
  traits: { crewAid: true },
  beforeCalledCheck(play, { ship, crew, rule }) {
    // A captain who cannot make the demand now simply does not.
    if (crew && ship.orders.demand.includes(rule))
      takeAction(play, makeDemand, { type: ID, ship: ship.id, target: crew.id, check: rule })
  },

  source: 'Core Rulebook, p. 322',
  text: `Intimidate, ${dcText(DC)}, gives a crew member ${signed(BONUS)} on their next check this round. Each member can have the bonus once a combat.`,
  details: [
    "`target` is a crew member. `check` saves the bonus for one roll, named by its id or its action. A demand made by the standing order `demand` is the captain's action for the round.",
  ],
  rulings: {
    'An unused demand lapses with the round, and helps one shot of a volley':
      'It is for one check, about to be made',
  },
  corrections: [FAILURE_IS_FREE],
} as const satisfies Rule
