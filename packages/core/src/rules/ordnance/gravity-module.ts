import { theWeapon } from '../../engine/attack/mounts.ts'
import { beginEffect } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isUnder, markOf } from '../../engine/ships/effects.ts'
import { shiftManeuverability } from '../combat/maneuverability.ts'
import { divert } from '../crew/engineer/divert.ts'

const ID = 'gravity-module'
const STEPS = 1

function weighDown(play: Play, { target, hit: { cause } }: Strike): void {
  if (isUnder(target, ID)) return
  const slowing = { rule: ID, cause, until: { round: play.state.round + 1, phase: 'helm' } } as const
  beginEffect(play, target, { kind: 'handling', ...slowing, halfSpeed: true })
  shiftManeuverability(play, target, STEPS, slowing)
}

export const gravityModule = {
  name: ID,
  properties: [
    {
      key: 'gravityWell',
      whyNotReady: (ship, weapon) =>
        markOf(ship, divert.name)
          ? undefined
          : refusal(
              'illegal-choice',
              `${theWeapon(ship, weapon)} needs power diverted to weapons this round.`,
            ),
      onHit: weighDown,
    },
  ],

  title: 'Gravity well modules',
  source: 'Starship Operations Manual, p. 14',
  text: "A hit by an ECM module with `gravityWell` halves the target's speed and makes its maneuverability a step worse, until the next helm phase ends. It works only in a round when power was diverted to weapons.",
  rulings: { 'Two hits are no worse than one': 'The same penalty does not stack' },
  words: { [ID]: { origin: () => "an enemy's gravity well" } },
} as const satisfies Rule
