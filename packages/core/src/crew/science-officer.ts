import { ARCS, type CommandOf, CRITICAL_ROWS, evenShields, type Ship, totalShields } from '@aerobrake/events'
import { sensorDc } from '../planets/sensor-sweep.ts'
import { beginEffect, endEffect, markOf } from '../play/effects.ts'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { itemsKnown, itemsToLearn } from '../seats/scans.ts'
import { findEnemy, shipOf } from '../ships/fleet.ts'
import { inSensorRange } from '../ships/range.ts'
import { type ActionOf, type Actor, byOwnTier, leaveEffect } from './action.ts'
import { hasActedIn } from './requirements.ts'
import { type Aimed, eachEnemy } from './targets.ts'

/** Science officers act just before or just after their own pilot: from the ship's turn until a later pilot acts. */
export function whyNotBesidePilot({ state, ship }: Pick<Actor, 'state' | 'ship'>): Refusal | undefined {
  if (state.turn === ship.id) return undefined
  const later = state.helmOrder.slice(state.helmOrder.indexOf(ship.id) + 1)
  return ship.flown === null || later.some((id) => hasActedIn(shipOf(state, id), 'pilot'))
    ? refusal('not-your-turn', `${ship.name}'s science officers act just before or just after its pilot.`)
    : undefined
}

const atTheConsole = { role: 'science-officer', barred: whyNotBesidePilot } as const

/** Moving points must leave every quadrant a tenth of the total. */
const floorOf = ({ shields }: Ship): number => Math.floor(totalShields(shields) / 10)

function balanced({ shields }: Ship, { from, to, points }: CommandOf<'balance'>) {
  return from && to && points
    ? { ...shields, [from]: shields[from] - points, [to]: shields[to] + points }
    : evenShields(totalShields(shields))
}

export const balance: ActionOf<'balance'> = {
  ...atTheConsole,
  choices: ({ ship }, who) => [
    { type: 'balance', ...who },
    ...ARCS.flatMap((from) => {
      const points = ship.shields[from] - floorOf(ship)
      return points > 0 ? ARCS.map((to) => ({ type: 'balance' as const, ...who, from, to, points })) : []
    }),
  ],
  refuse({ ship }, command) {
    const { from, to, points } = command
    if (!from && !to && !points) return undefined
    if (!from || !to || !points || from === to)
      return refusal(
        'illegal-choice',
        'Give "from", a different "to" and "points", or none of them to share evenly.',
      )
    const after = balanced(ship, command)
    const thin = ARCS.find((arc) => after[arc] < floorOf(ship))
    return (
      thin &&
      refusal(
        'illegal-choice',
        `Each quadrant must be left ${floorOf(ship)} SP or more, and the ${thin} would not be.`,
      )
    )
  },
  check: byOwnTier(10),
  succeed: ({ play, ship, rule, cause, command }) =>
    play.emit({
      type: 'ship-changed',
      rule,
      cause,
      ship: ship.id,
      set: { shields: balanced(ship, command) },
    }),
  points: (_, { points }) => points,
}

/** What the actions that turn the sensors on an enemy share. */
const withSensors = {
  ...atTheConsole,
  barred: (actor: Actor) =>
    actor.ship.stats.sensors
      ? whyNotBesidePilot(actor)
      : refusal('cannot-act', `${actor.ship.name} has no sensors.`),
  refuse(actor: Actor, command: Aimed) {
    const { state, ship } = actor
    const target = findEnemy(state, ship, command.target)
    if (isRefusal(target)) return target
    return inSensorRange(ship, target)
      ? undefined
      : refusal('illegal-target', `${target.name} is beyond the range of ${ship.name}'s sensors.`)
  },
  check({ state, ship }: Actor, command: Aimed) {
    const target = shipOf(state, command.target)
    return { dc: sensorDc(state, ship, target), target, usesSensors: true }
  },
}

export const scan: ActionOf<'scan'> = {
  ...withSensors,
  choices: eachEnemy('scan'),
  succeed({ play, state, ship: { side }, rule, cause, margin, command: { target } }) {
    const items = Math.min(
      itemsToLearn(shipOf(state, target)),
      itemsKnown(state, side, target) + 1 + Math.floor(margin / 5),
    )
    play.emit({ type: 'scanned', rule, cause, side, target, items })
  },
}

export const targetSystem: ActionOf<'target-system'> = {
  ...withSensors,
  push: true,
  choices: (actor, who) =>
    eachEnemy('target-system')(actor, who).flatMap((command) =>
      CRITICAL_ROWS.map((system) => ({ ...command, system })),
    ),
  succeed({ play, ship, rule, cause, command: { target, system } }) {
    endEffect(play, ship, markOf(ship, rule, target), cause)
    beginEffect(play, ship, { kind: 'mark', rule, cause, target, system })
  },
}

export const lockOn: ActionOf<'lock-on'> = {
  ...withSensors,
  push: true,
  costsResolve: true,
  ranks: 6,
  oncePerRound: true,
  choices: eachEnemy('lock-on'),
  succeed: (deed) =>
    leaveEffect(deed, { kind: 'bonus', value: 2, on: { rule: 'gunnery', target: deed.command.target } }),
}

export const improveCountermeasures: ActionOf<'improve-countermeasures'> = {
  ...withSensors,
  costsResolve: true,
  ranks: 12,
  choices: eachEnemy('improve-countermeasures'),
  succeed(deed) {
    const target = shipOf(deed.state, deed.command.target)
    leaveEffect(deed, { kind: 'luck', keep: 'worse', on: { skill: 'gunnery' } }, target)
  },
}
