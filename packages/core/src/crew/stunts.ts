import { ARCS, MANEUVERABILITIES, type Ship, sizeClass } from '@aerobrake/events'
import { canCross } from '../movement/crossing.ts'
import { fullMove, halfSpeed, STAY } from '../movement/helm.ts'
import { refusal } from '../play/refusal.ts'
import { shipOf } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'
import { tierDc } from '../ships/tier.ts'
import { type ActionOf, type Actor, byOwnTier, type Deed, leaveEffect, only } from './action.ts'
import { allow, atTheHelm, flyAsUsual } from './pilot.ts'
import { mustDiffer } from './requirements.ts'
import { eachEnemy, whyNotEnemy } from './targets.ts'

const STUNTS = ['back-off', 'barrel-roll', 'evade', 'flip-and-burn', 'flyby', 'slide', 'turn-in-place']
const BACKWARDS = 3
const SLIDE = { starboard: 1, port: 5 }
//                     perfect, good, average, poor, clumsy, and clumsy in a vortex
const TURN_IN_PLACE = [0, 0, 0, -2, -4, -4]

/** A stunt is one action whichever it is, so even a pilot under orders makes only one. */
const stunt = {
  ...atTheHelm,
  push: true,
  barred: (actor: Actor) =>
    atTheHelm.barred(actor) ??
    (actor.ship.deeds.some(({ rule }) => STUNTS.includes(rule)) ? mustDiffer(actor.crew) : undefined),
}

const failedBadly = ({ margin }: Deed<unknown>): boolean => margin <= -5

/** Changes AC and TL until the next round starts. */
function defend(deed: Deed<unknown>, defense = 0): void {
  if (defense) leaveEffect(deed, { kind: 'handling', defense })
}

const flyAtHalfSpeed = (deed: Deed<unknown>): void =>
  allow(deed, { ...fullMove(deed.ship), hexes: halfSpeed(deed.ship) })
const flyStraightAtHalfSpeed = (deed: Deed<unknown>): void => allow(deed, { hexes: halfSpeed(deed.ship) })

export const backOff: ActionOf<'back-off'> = {
  ...stunt,
  choices: only('back-off'),
  check: byOwnTier(10),
  succeed: (deed) => allow(deed, { hexes: halfSpeed(deed.ship), course: BACKWARDS }),
  fail(deed) {
    if (failedBadly(deed)) defend(deed, -4)
    allow(
      deed,
      failedBadly(deed)
        ? STAY
        : { hexes: Math.min(1, handlingOf(deed.ship).speed), course: BACKWARDS, forced: true },
    )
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
  check: byOwnTier(10),
  succeed(deed) {
    leaveEffect(deed, { kind: 'mark' })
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
  check: byOwnTier(10),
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
  check: byOwnTier(15),
  succeed: (deed) => allow(deed, { hexes: halfSpeed(deed.ship), finish: 'about' }),
  fail: flyStraightAtHalfSpeed,
}

export const flyby: ActionOf<'flyby'> = {
  ...stunt,
  choices: (actor, who) =>
    eachEnemy('flyby')(actor, who).flatMap((command) => ARCS.map((arc) => ({ ...command, arc }))),
  refuse(actor, command) {
    const { state, ship } = actor
    const refused = whyNotEnemy(actor, command)
    if (refused) return refused
    const target = shipOf(state, command.target)
    return canCross(state, ship, fullMove(ship), target)
      ? undefined
      : refusal(
          'illegal-target',
          `${ship.name} cannot fly through ${target.name}'s hex and out again this round.`,
        )
  },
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
  check: byOwnTier(10),
  succeed: (deed) => allow(deed, { hexes: handlingOf(deed.ship).speed, course: SLIDE[deed.command.toward] }),
  fail: flyStraightAtHalfSpeed,
}

/** Steps of maneuverability below perfect. A vortex adds one. */
const clumsiness = ({ stats, effects }: Ship): number =>
  MANEUVERABILITIES.indexOf(stats.maneuverability) + (effects.some(({ rule }) => rule === 'vortex') ? 1 : 0)

export const turnInPlace: ActionOf<'turn-in-place'> = {
  ...stunt,
  choices: only('turn-in-place'),
  succeed(deed) {
    defend(deed, TURN_IN_PLACE[clumsiness(deed.ship)])
    allow(deed, { hexes: 0, finish: 'any-facing' })
  },
}
