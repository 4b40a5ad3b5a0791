import { type Allowance, type Hex, type Ship, sameHex, shipName, signed, sizeValue } from '@aerobrake/events'
import { byOwnTier, eachEnemy } from '../../engine/action/choices.ts'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { rollDamage } from '../../engine/attack/hits.ts'
import { canCross } from '../../engine/move/crossing.ts'
import { allow, fullMove } from '../../engine/move/helm.ts'
import { setDown } from '../../engine/move/shove.ts'
import { changeEffect } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { isRefusal, refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Watcher } from '../../engine/rule/move.ts'
import type { Play, Situation } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { effectOf, isUnder } from '../../engine/ships/effects.ts'
import { isAfloat, occupant } from '../../engine/ships/fleet.ts'
import { handlingOf, helmsmanOf } from '../../engine/ships/handling.ts'
import { timesTier } from '../../engine/ships/tier.ts'
import { stunt } from '../combat/stunt.ts'
import { dcText } from '../text.ts'
import { findRammable, prowsOf, RECOIL, ramming, recoil, rollRam, strike, totalOf } from './ramming.ts'

const ID = 'ramming-speed'
const ROLL = { speed: 'collision-speed', size: 'collision-size' } as const
const DC = 15
const TURN_DISTANCE = { added: 2, most: 4 }
const DIE = 4
const CRITICAL_BONUS = 2

function charge(ship: Ship): Allowance {
  const { turnDistance } = handlingOf(ship)
  const raised = Math.min(TURN_DISTANCE.most, turnDistance + TURN_DISTANCE.added)
  return { ...fullMove(ship), turnDistance: Math.max(turnDistance, raised) }
}

function collide(play: Play, ship: Ship, target: Ship, from: Hex): 'stop' | undefined {
  const [prow] = prowsOf(play.rules, ship)
  const ram = { ship, pilot: helmsmanOf(ship), target, from, prow }
  const { check, hits } = rollRam(play, ram)
  if (!hits) return undefined

  const speed = rollDice(play, { rule: ROLL.speed, cause: check.roll, ship, sides: DIE })
  const size = rollDice(play, { rule: ROLL.size, cause: check.roll, ship, sides: DIE })
  const collision = [
    [speed.total, Math.floor(handlingOf(ship).speed / 2)],
    [size.total, sizeValue(ship.stats.size)],
  ]
  const damage = prow && rollDamage(play, ship, prow, check)
  const extras = [damage?.amount, isUnder(ship, ID) && timesTier(ship, 1)].flatMap((more) =>
    more ? [[more]] : [],
  )
  strike(play, ram, check, [...collision, ...extras], size.roll)
  recoil(play, ship, Math.floor(totalOf(collision) / 2))
  const isStuck = isAfloat(ship) && occupant(play.state, ship.position, ship)
  if (isStuck && !occupant(play.state, from)) setDown(play, ship, { position: from }, { rule: RECOIL })
  return 'stop'
}

function watchForTarget(
  { state }: Situation,
  ship: Ship,
  allowance: Allowance | undefined,
): Watcher | undefined {
  const target = allowance?.ram && findRammable(state, ship, allowance.ram)
  if (!target || isRefusal(target)) return undefined
  let hasTried = false
  return (from, to) => {
    if (hasTried || !sameHex(to, target.position)) return undefined
    hasTried = true
    return (play) => (isAfloat(target) ? collide(play, ship, target, from) : undefined)
  }
}

export const rammingSpeed = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "Fly into an enemy's hex and ram it. Both ships take damage.",
      ...stunt,
      choices: eachEnemy,
      refuse({ state, rules, ship }, command) {
        const target = findRammable(state, ship, command.target)
        if (isRefusal(target)) return target
        return canCross({ state, rules }, ship, charge(ship), target)
          ? undefined
          : refusal(
              'illegal-target',
              `${shipName(state, ship.id)} cannot fly through ${shipName(state, target.id)}'s hex at ramming speed this round.`,
            )
      },
      noWay: () => 'No enemy that has already moved is close enough ahead to fly through.',
      check: byOwnTier(DC),
      critical: `The ram has ${signed(CRITICAL_BONUS)} to hit, and the target takes the rammer's tier as more damage.`,
      succeed(act) {
        allow(act, { ...charge(act.ship), ram: act.command.target })
        // An allowance is spent before the collision, so the bonus also marks the success as critical.
        if (act.critical)
          leaveEffect(act, { kind: 'bonus', value: CRITICAL_BONUS, on: { rule: ramming.name } })
      },
      fail: (act) => allow(act, charge(act.ship)),
      tell: ({ target }) => `comes to ramming speed, heading for ${target}`,
    }),
  ],
  meansToCross: ({ ram }) => ram,
  watchesMove: watchForTarget,
  onRemoved(play, ship, removed) {
    const move = effectOf(ship, 'allowance')
    if (move?.allowance.ram !== removed) return
    const { ram, ...allowance } = move.allowance
    changeEffect(play, ship, move, { allowance })
  },

  source: 'Starship Operations Manual, p. 17',
  text: `A stunt for any ship: Piloting, ${dcText(DC)}. Turn distance rises by ${TURN_DISTANCE.added}, to at most ${TURN_DISTANCE.most}. On a success the ship rams the target as it enters that hex, and draws no free attack from it. A miss flies on, and a hit ends the move. The collision is 1d${DIE} x half the speed + 1d${DIE} x the size (Tiny 1, Small 2, and so on). The target takes that and the damage of a \`ramming\` weapon, and the rammer takes half of it forward.`,
  rulings: {
    'Each product is one die, multiplied': 'The book writes it so',
    "Speed is the ship's speed this round, however far it flew": 'The book says speed, not distance',
    [`A turn distance over ${TURN_DISTANCE.most} stays as it is`]: 'A penalty should not help',
    'The rammer stops in the hex that the target left, or else in its own last free one':
      'A hex holds one ship',
    "It needs a path through the target's hex and out again, but does not force it": 'As for a flyby',
  },
  rolls: {
    [ROLL.speed]: {
      text: `A collision deals 1d${DIE} x half the rammer's speed.`,
      tell: () => 'The force of its speed',
    },
    [ROLL.size]: {
      text: `A collision also deals 1d${DIE} x the rammer's size, from 1 for Tiny.`,
      tell: () => 'The force of its mass',
    },
  },
} as const satisfies Rule
