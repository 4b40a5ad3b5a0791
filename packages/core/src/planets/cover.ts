import type { CommandOf, State } from '@aerobrake/events'
import type { ActionOf, Deed } from '../crew/action.ts'
import { allow, atTheHelm } from '../crew/pilot.ts'
import { fullMove } from '../movement/helm.ts'
import { beginEffect, effectOf, endEffect } from '../play/effects.ts'
import { refusal } from '../play/refusal.ts'
import { isNear } from './altitude.ts'
import { hideAfresh } from './hiding.ts'

const DC = { planet: 20, moon: 25 }
const MISS_CHANCE = { perFivePoints: 10, most: 50 }

const bodyOf = ({ planet }: State, { moon }: CommandOf<'take-cover'>) =>
  moon === undefined ? planet : planet?.moons[moon]

const flyNearby = (deed: Deed<unknown>): void => allow(deed, { ...fullMove(deed.ship), near: true })

/** The pilot slips behind the planet, or between it and a moon. The ship is hidden until its next move. */
export const takeCover: ActionOf<'take-cover'> = {
  ...atTheHelm,
  barred: (actor) =>
    atTheHelm.barred(actor) ??
    (isNear(actor.state, actor.ship)
      ? undefined
      : refusal('cannot-act', `${actor.ship.name} is not near a planet.`)),
  choices: ({ state }, who) => [
    { type: 'take-cover', ...who },
    ...(state.planet?.moons ?? []).map((_, moon) => ({ type: 'take-cover' as const, ...who, moon })),
  ],
  refuse: ({ state }, command) =>
    bodyOf(state, command)
      ? undefined
      : refusal(
          'illegal-choice',
          `There is no moon ${command.moon}: the planet has ${state.planet?.moons.length}, numbered from 0.`,
        ),
  check({ state }, command) {
    const size = bodyOf(state, command)?.size ?? 0
    return command.moon === undefined
      ? { rule: 'cover', dc: DC.planet - size }
      : { rule: 'moon-cover', dc: DC.moon - size }
  },
  succeed(deed) {
    const { play, state, ship, cause, margin, command } = deed
    const isTiny = [state.planet, bodyOf(state, command)].some((body) => body?.class === 'tiny')
    const missChance = isTiny
      ? Math.min(MISS_CHANCE.most, MISS_CHANCE.perFivePoints * Math.floor(margin / 5))
      : 0
    endEffect(play, ship, effectOf(ship, 'cover'), cause)
    beginEffect(play, ship, {
      kind: 'cover',
      rule: 'cover',
      cause,
      round: state.round,
      moon: command.moon,
      missChance,
    })
    hideAfresh(play, ship, cause)
    flyNearby(deed)
  },
  fail: flyNearby,
}
