import { type CheckFilter, type CommandOf, crewName } from '@aerobrake/events'
import { byOwnTier, whyNotEnemy } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { workingWeapons } from '../../../engine/attack/mounts.ts'
import { refusal } from '../../../engine/refusal.ts'
import { type Act, action } from '../../../engine/rule/action.ts'
import { ENGINE } from '../../../engine/rule/play.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { enemiesOf } from '../../../engine/ships/fleet.ts'
import { dcText } from '../../text.ts'
import { eachCrewmate, whyNotCrewmate, whyNotPosted } from '../captain/captain.ts'
import { BROADSIDE_PENALTY, broadside } from '../gunner/broadside.ts'
import { FIRE_AT_WILL_PENALTY, fireAtWill } from '../gunner/fire-at-will.ts'
import { BACKFIRE, backfires } from './chief-mate.ts'

const ID = 'targeting-aid'
const DC = 15
const PENALTY = -2
const OFFSET = { [fireAtWill.name]: FIRE_AT_WILL_PENALTY, [broadside.name]: BROADSIDE_PENALTY }

function steady(act: Act<CommandOf<typeof ID>>, on: CheckFilter): void {
  for (const [rule, penalty] of Object.entries(OFFSET))
    leaveEffect(act, { kind: 'bonus', value: -penalty, on: { ...on, rule } })
}

export const targetingAid = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'One gunner fires at will, or a broadside, with no penalty this round.',
      role: 'chief-mate',
      push: true,
      costsResolve: true,
      ranks: 6,
      choices(actor, who) {
        const { state, ship } = actor
        const enemies = state.rulings.criticalSuccesses ? enemiesOf(state, ship) : []
        return eachCrewmate(actor, who).flatMap((command) =>
          enemies.length > 1 ? enemies.map(({ id }) => ({ ...command, enemy: id })) : command,
        )
      },
      refuse: (actor, command) =>
        whyNotCrewmate(actor, command, (mate) =>
          actor.ship.deeds.some(({ rule, target }) => rule === ID && target === mate.id)
            ? refusal(
                'already-used',
                `Targeting aid has already been tried for ${crewName(actor.state, actor.ship.id, mate.id)} this round.`,
              )
            : whyNotPosted(actor, mate, ['gunner']),
        ) ?? (command.enemy === undefined ? undefined : whyNotEnemy(actor, { target: command.enemy })),
      noWay: () => 'No gunner is left to aid.',
      check: byOwnTier(DC),
      succeed(act) {
        const { target, enemy = enemiesOf(act.state, act.ship)[0]?.id } = act.command
        steady(act, { crew: target })
        if (act.critical && enemy) steady(act, { target: enemy })
      },
      fail(act) {
        if (backfires(act))
          leaveEffect(act, {
            kind: 'bonus',
            value: PENALTY,
            on: { crew: act.command.target, rule: ENGINE.attack },
          })
      },
      critical: 'Every gunner has the same help against one enemy.',
      tell: ({ mate }) => `braces the guns for ${mate}`,
      worth: ({ rules, ship }, _, { hexes }) =>
        hexes <= ship.stats.speed &&
        workingWeapons(rules, ship).length > ship.crew.filter(({ role }) => role === 'gunner').length
          ? 0.2
          : 0,
    }),
  ],
  traits: { crewAid: true },

  text: `For a Resolve Point and a check, ${dcText(DC)}, a gunner is spared the penalty for firing at will or a broadside this round. Failing by ${BACKFIRE} gives their attacks ${PENALTY}. Each gunner can be aided once a round.`,
  details: [
    '`target` is a crew member. `enemy` is the ship for a critical success, and defaults to the first in sight.',
  ],
} as const satisfies Rule
