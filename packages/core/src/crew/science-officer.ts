import {
  ARCS,
  type Arc,
  type CommandOf,
  CRITICAL_ROWS,
  evenShields,
  type Ship,
  totalShields,
} from '@aerobrake/events'
import { sensorDc } from '../planets/sensor-sweep.ts'
import { beginEffect, endEffect, markOf, roundEnd } from '../play/effects.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { itemsKnown, itemsToLearn } from '../seats/scans.ts'
import { enemiesOf, shipOf } from '../ships/fleet.ts'
import { inSensorRange } from '../ships/range.ts'
import { tierDc } from '../ships/tier.ts'
import type { ActionOf, Actor } from './action.ts'
import { hasActedIn } from './requirements.ts'
import { whyNotEnemy } from './targets.ts'

/** Science officers act just before or just after their own pilot: from the ship's turn until a later pilot acts. */
export function whyNotBesidePilot({ state, ship }: Pick<Actor, 'state' | 'ship'>): Refusal | undefined {
  if (state.turn === ship.id) return undefined
  const later = state.helmOrder.slice(state.helmOrder.indexOf(ship.id) + 1)
  return ship.flown === null || later.some((id) => hasActedIn(shipOf(state, id), 'pilot'))
    ? refusal('not-your-turn', `${ship.name}'s science officers act just before or just after its pilot.`)
    : undefined
}

const atTheConsole = { role: 'science-officer', barred: whyNotBesidePilot } as const

/** The most that a quadrant can give up, if every quadrant is to be left a tenth of the total. */
const spare = ({ shields }: Ship, arc: Arc): number => shields[arc] - Math.floor(totalShields(shields) / 10)

function balanced({ shields }: Ship, { from, to, points }: CommandOf<'balance'>) {
  return from && to && points
    ? { ...shields, [from]: shields[from] - points, [to]: shields[to] + points }
    : evenShields(totalShields(shields))
}

export const balance: ActionOf<'balance'> = {
  ...atTheConsole,
  choices: ({ ship }, who) => [
    { type: 'balance', ...who },
    ...ARCS.filter((from) => spare(ship, from) > 0).flatMap((from) =>
      ARCS.filter((to) => to !== from).map((to) => ({
        type: 'balance' as const,
        ...who,
        from,
        to,
        points: spare(ship, from),
      })),
    ),
  ],
  refuse({ ship }, { from, to, points }) {
    if (!from && !to && !points) return undefined
    if (!from || !to || !points || from === to)
      return refusal(
        'illegal-choice',
        'Give "from", a different "to" and "points", or none of them to share evenly.',
      )
    return points > spare(ship, from)
      ? refusal(
          'illegal-choice',
          `The ${from} quadrant can spare ${Math.max(0, spare(ship, from))} Shield Points.`,
        )
      : undefined
  },
  check: ({ ship }) => ({ dc: tierDc(10, ship) }),
  succeed: ({ play, ship, rule, cause, command }) =>
    play.emit({
      type: 'ship-changed',
      rule,
      cause,
      ship: ship.id,
      set: { shields: balanced(ship, command) },
    }),
  openings: (_, { points }) => ({ points }),
}

interface Aimed {
  readonly target: string
}

/** What the actions that turn the sensors on an enemy share. */
const withSensors = {
  ...atTheConsole,
  barred: (actor: Actor) =>
    actor.ship.stats.sensors
      ? whyNotBesidePilot(actor)
      : refusal('cannot-act', `${actor.ship.name} has no sensors.`),
  refuse: (actor: Actor, command: Aimed) =>
    whyNotEnemy(actor, command) ??
    (inSensorRange(actor.ship, shipOf(actor.state, command.target))
      ? undefined
      : refusal('illegal-target', `${command.target} is out of sensor range.`)),
  check({ state, ship }: Actor, command: Aimed) {
    const target = shipOf(state, command.target)
    return { dc: sensorDc(state, ship, target), target, usesSensors: true }
  },
}

const eachEnemy =
  <Type extends string>(type: Type) =>
  ({ state, ship }: Actor, who: { ship: string; crew: string }) =>
    enemiesOf(state, ship).map(({ id }) => ({ type, ...who, target: id }))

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
  succeed: ({ play, state, ship, rule, cause, command: { target } }) =>
    beginEffect(play, ship, {
      kind: 'bonus',
      rule,
      cause,
      until: roundEnd(state),
      value: 2,
      on: { rule: 'gunnery', target },
    }),
}

export const improveCountermeasures: ActionOf<'improve-countermeasures'> = {
  ...withSensors,
  costsResolve: true,
  ranks: 12,
  choices: eachEnemy('improve-countermeasures'),
  succeed: ({ play, state, rule, cause, command: { target } }) =>
    beginEffect(play, shipOf(state, target), {
      kind: 'luck',
      rule,
      cause,
      until: roundEnd(state),
      keep: 'worse',
      on: { skill: 'gunnery' },
    }),
}
