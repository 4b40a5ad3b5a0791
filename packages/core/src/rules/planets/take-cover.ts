import { type CommandOf, type State, shipName } from '@aerobrake/events'
import { allow, atTheHelm, fullMove } from '../../engine/move/helm.ts'
import { beginEffect, endEffect } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { refusal } from '../../engine/refusal.ts'
import { type Act, action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { effectOf } from '../../engine/ships/effects.ts'
import { isNear } from './gravity-well.ts'
import { hideAfresh } from './hiding.ts'

const ID = 'take-cover'
const ROLL = { planet: 'cover', moon: 'moon-cover', miss: 'miss-chance' } as const
const DC = { planet: 20, moon: 25 }
const MISS = { chance: 10, perMargin: 5, most: 50 }

const bodyOf = ({ planet }: State, { moon }: CommandOf<typeof ID>) =>
  moon === undefined ? planet : planet?.moons[moon]

const flyNearby = (act: Act<unknown>): void => allow(act, { ...fullMove(act.ship), near: true })

function slipBehind(act: Act<CommandOf<typeof ID>>): void {
  const { play, state, ship, cause, margin, command } = act
  const isTiny = [state.planet, bodyOf(state, command)].some((body) => body?.class === 'tiny')
  const missChance = isTiny ? Math.min(MISS.most, MISS.chance * Math.floor(margin / MISS.perMargin)) : 0
  endEffect(play, ship, effectOf(ship, 'cover'), cause)
  beginEffect(play, ship, {
    kind: 'cover',
    rule: ROLL.planet,
    cause,
    round: state.round,
    moon: command.moon,
    missChance,
  })
  hideAfresh(play, ship, cause)
  flyNearby(act)
}

export const takeCover = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Hide behind the planet or a moon, until your next move.',
      ...atTheHelm,
      barred: (actor) =>
        atTheHelm.barred(actor) ??
        (isNear(actor.state, actor.ship)
          ? undefined
          : refusal('cannot-act', `${shipName(actor.state, actor.ship.id)} is not near a planet.`)),
      choices: ({ state }, who) => [who, ...(state.planet?.moons ?? []).map((_, moon) => ({ ...who, moon }))],
      refuse: ({ state }, command) =>
        bodyOf(state, command)
          ? undefined
          : refusal(
              'illegal-choice',
              `There is no moon ${command.moon}: the planet has ${state.planet?.moons.length}, numbered from 0.`,
            ),
      check({ state }, command) {
        const body = command.moon === undefined ? 'planet' : 'moon'
        return { rule: ROLL[body], dc: DC[body] - (bodyOf(state, command)?.size ?? 0) }
      },
      succeed: slipBehind,
      fail: flyNearby,
      tell: (_, { moon }) => `seeks cover behind ${moon === undefined ? 'the planet' : 'a moon'}`,
    }),
  ],
  barsEnd: (state, { near }, end) =>
    near && !isNear(state, end) ? 'a ship taking cover must end near the planet' : undefined,
  beforeMove(play, ship) {
    const cover = effectOf(ship, 'cover')
    if (cover && cover.round < play.state.round) endEffect(play, ship, cover)
  },
  onPlaced: (play, ship) => endEffect(play, ship, effectOf(ship, 'cover')),
  evades(play, ship, target, check) {
    const chance = effectOf(target, 'cover')?.missChance
    if (!chance) return false
    return (
      rollDice(play, { rule: ROLL.miss, cause: check.roll, ship, target: target.id, sides: 100, chance })
        .success === true
    )
  },

  text: 'The pilot of a near, flying ship slips behind the planet, or between it and a `moon`, counted from 0. A check, and then a normal move, hides the ship until its next move.',
  rulings: {
    'The move must end near the planet, whether or not the check succeeded':
      'The pilot is flying for cover either way',
    "Cover holds until the ship's next move, even one of 0 hexes or one made by `wait`":
      "Keeping a planet between two ships takes the pilot's action each round",
  },
  rolls: {
    [ROLL.planet]: {
      text: `Piloting, DC ${DC.planet} less the size of the planet, hides the ship behind it until its next move.`,
      check: 'other',
    },
    [ROLL.moon]: {
      text: `Piloting, DC ${DC.moon} less the size of a moon, gives the ship the cover of both it and the planet until its next move.`,
      check: 'other',
    },
    [ROLL.miss]: {
      sides: 100,
      text: `A ship behind a tiny planet or moon is missed on a d% at or under ${MISS.chance} for each ${MISS.perMargin} that its check won by, up to ${MISS.most} (a House cap).`,
      // The chance would say how well the ship has hidden.
      secrecy: { dc: 'never', seenByTarget: true },
      tell: ({ target }) => `${target} slips behind its cover`,
      tellFailure: ({ target }) => `Cover does not save ${target}`,
      part: 'interlude',
    },
  },
} as const satisfies Rule
