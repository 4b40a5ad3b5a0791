import { ARCS, type Maneuverability, sizeClass } from '@aerobrake/events'
import { fullMove, STAY } from '../movement/helm.ts'
import { beginEffect, roundEnd } from '../play/effects.ts'
import { refusal } from '../play/refusal.ts'
import { enemiesOf, shipOf } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'
import { tierDc } from '../ships/tier.ts'
import { type ActionOf, type Actor, type Deed, only } from './action.ts'
import { allow, atTheHelm, flyAsUsual, halfSpeed } from './pilot.ts'
import { whyNotEnemy } from './targets.ts'

const BACKWARDS = 3
const SLIDE = { starboard: 1, port: 5 }
const TURN_IN_PLACE: Partial<Record<Maneuverability, number>> = { poor: -2, clumsy: -4 }

const stunt = { ...atTheHelm, push: true }
const dc =
  (base: number) =>
  ({ ship }: Actor) => ({ dc: tierDc(base, ship) })
const failedBadly = ({ margin }: Deed<unknown>): boolean => margin <= -5

/** Changes AC and TL until the next round starts. */
function defend({ play, state, ship, rule, cause }: Deed<unknown>, defense: number): void {
  if (defense) beginEffect(play, ship, { kind: 'handling', rule, cause, until: roundEnd(state), defense })
}

const flyAtHalfSpeed = (deed: Deed<unknown>): void =>
  allow(deed, { ...fullMove(deed.ship), hexes: halfSpeed(deed.ship) })
const flyStraightAtHalfSpeed = (deed: Deed<unknown>): void => allow(deed, { hexes: halfSpeed(deed.ship) })

export const backOff: ActionOf<'back-off'> = {
  ...stunt,
  choices: only('back-off'),
  check: dc(10),
  succeed: (deed) => allow(deed, { hexes: halfSpeed(deed.ship), course: BACKWARDS }),
  fail(deed) {
    if (failedBadly(deed)) defend(deed, -4)
    allow(deed, failedBadly(deed) ? STAY : { hexes: 1, course: BACKWARDS, forced: true })
  },
}

export const barrelRoll: ActionOf<'barrel-roll'> = {
  ...stunt,
  barred: (actor) =>
    stunt.barred(actor) ??
    (sizeClass(actor.ship.stats.size) > sizeClass('large')
      ? refusal('cannot-act', `${actor.ship.name} is too large to barrel roll.`)
      : undefined),
  choices: only('barrel-roll'),
  check: dc(10),
  succeed(deed) {
    const { play, state, ship, rule, cause } = deed
    beginEffect(play, ship, { kind: 'mark', rule, cause, until: roundEnd(state) })
    flyAtHalfSpeed(deed)
  },
  fail(deed) {
    if (failedBadly(deed)) defend(deed, -4)
    flyAtHalfSpeed(deed)
  },
}

export const evade: ActionOf<'evade'> = {
  ...stunt,
  choices: only('evade'),
  check: dc(10),
  succeed(deed) {
    defend(deed, 2)
    flyAsUsual(deed)
  },
  fail(deed) {
    if (failedBadly(deed)) defend(deed, -2)
    flyAsUsual(deed)
  },
}

export const flipAndBurn: ActionOf<'flip-and-burn'> = {
  ...stunt,
  choices: only('flip-and-burn'),
  check: dc(15),
  succeed: (deed) => allow(deed, { hexes: halfSpeed(deed.ship), finish: 'about' }),
  fail: flyStraightAtHalfSpeed,
}

export const flyby: ActionOf<'flyby'> = {
  ...stunt,
  choices: ({ state, ship }, who) =>
    enemiesOf(state, ship).flatMap(({ id }) =>
      ARCS.map((arc) => ({ type: 'flyby', ...who, target: id, arc })),
    ),
  refuse: whyNotEnemy,
  check({ state }, command) {
    const target = shipOf(state, command.target)
    return { dc: tierDc(15, target), target }
  },
  succeed: (deed) =>
    allow(deed, { ...fullMove(deed.ship), flyby: { target: deed.command.target, arc: deed.command.arc } }),
  fail: flyAsUsual,
}

export const slide: ActionOf<'slide'> = {
  ...stunt,
  choices: (_, who) => [
    { type: 'slide', ...who, toward: 'port' },
    { type: 'slide', ...who, toward: 'starboard' },
  ],
  check: dc(10),
  succeed: (deed) => allow(deed, { hexes: handlingOf(deed.ship).speed, course: SLIDE[deed.command.toward] }),
  fail: flyStraightAtHalfSpeed,
}

export const turnInPlace: ActionOf<'turn-in-place'> = {
  ...stunt,
  choices: only('turn-in-place'),
  succeed(deed) {
    defend(deed, TURN_IN_PLACE[deed.ship.stats.maneuverability] ?? 0)
    allow(deed, { hexes: 0, finish: 'any-facing' })
  },
}
