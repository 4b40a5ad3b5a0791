import { quote, type Ship, sameHex, shipName } from '@aerobrake/events'
import { eachEnemy } from '../../engine/action/choices.ts'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { rollDamage } from '../../engine/attack/hits.ts'

import { ahead, distance } from '../../engine/hex/geometry.ts'
import { allowanceOf } from '../../engine/move/helm.ts'
import { endEffect } from '../../engine/play/effects.ts'
import { isRefusal, type Refusal, refusal } from '../../engine/refusal.ts'
import { type Actor, action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isActive, isOffMap } from '../../engine/ships/fleet.ts'
import { findRammable, GLANCING_BLOW, prowsOf, recoil, rollRam, strike } from './ramming.ts'
import { rammingSpeed } from './ramming-speed.ts'

const ID = GLANCING_BLOW

const hasCharged = (ship: Ship): boolean => ship.deeds.some(({ rule }) => rule === rammingSpeed.name)

function findInReach(actor: Actor, id: string): Ship | Refusal {
  const { state, ship } = actor
  const target = findRammable(state, ship, id)
  return isRefusal(target) || distance(ship.position, target.position) <= allowanceOf(actor, ship).hexes + 1
    ? target
    : refusal('illegal-target', `${shipName(state, id)} is too far away to reach this round.`)
}

function glance(play: Play, ship: Ship): void {
  const intent = markOf(ship, ID)
  if (!intent?.target) return
  const { state, rules } = play
  endEffect(play, ship, intent)
  const prow = prowsOf(rules, ship).find(({ id }) => id === intent.weapon)
  if (!prow || !isActive(ship) || isOffMap(ship) || hasCharged(ship)) return
  const target = findRammable(state, ship, intent.target)
  if (isRefusal(target) || !sameHex(ahead(ship.position, ship.facing), target.position)) return

  const ram = {
    ship,
    pilot: ship.crew.find(({ id }) => id === intent.crew),
    target,
    from: ship.position,
    prow,
  }
  const { check, hits } = rollRam(play, ram)
  if (hits) {
    const damage = rollDamage(play, ship, prow, check)
    strike(play, ram, check, [[damage?.amount ?? 0]], damage?.roll)
  } else {
    const { dice } = rules.weapon(prow)
    recoil(play, ship, dice ? (dice.count + dice.plus) * dice.times : 0)
  }
}

export const glancingBlow = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Strike with the prow, if your move ends with an enemy in the hex ahead.',
      role: 'pilot',
      free: true,
      needs: {
        what: 'a ramming weapon',
        has: ({ ship }) => ship.stats.weapons.some(({ ramming }) => ramming),
      },
      barred: ({ state, ship }) =>
        markOf(ship, ID) || hasCharged(ship)
          ? refusal('already-used', `${shipName(state, ship.id)} can ram only once a round.`)
          : undefined,
      choices: (actor, who) =>
        eachEnemy(actor, who).flatMap((aimed) =>
          prowsOf(actor.rules, actor.ship).map(({ id }) => ({ ...aimed, weapon: id })),
        ),
      refuse(actor, { target, weapon }) {
        const { state, rules, ship } = actor
        if (!prowsOf(rules, ship).some(({ id }) => id === weapon))
          return refusal(
            'unknown-weapon',
            `${shipName(state, ship.id)} has no working ramming weapon ${quote(weapon)}.`,
          )
        const found = findInReach(actor, target)
        return isRefusal(found) ? found : undefined
      },
      noWay: () => 'It takes a working prow, and an enemy within reach that has already moved.',
      succeed(act) {
        const { target, weapon } = act.command
        leaveEffect(act, { kind: 'mark', crew: act.crew.id, target, weapon })
      },
      tell: ({ target }) => `lines up a glancing blow on ${target}`,
    }),
  ],
  steps: [{ step: 'move-end', affect: glance }],

  source: 'Starship Operations Manual, p. 16',
  text: "It costs no action. A ship with a `ramming` weapon that ends its move with the target in the next hex ahead rams it. A hit deals the weapon's damage, and a miss deals its least damage to the rammer.",
  rulings: {
    'The pilot declares it before flying, and a move that ends elsewhere strikes nothing':
      'No blow is forced on a pilot, and the next ship need not wait for an answer',
    'A miss harms the forward quadrant': 'The prow is there',
    'It cannot be made in a round with ramming speed': 'A ship rams once a round',
  },
} as const satisfies Rule
