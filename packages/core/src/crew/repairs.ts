import { type Effect, type Ship, SYSTEMS, type System } from '@aerobrake/events'
import { patchCounters, undoPatch } from '../combat/criticals.ts'
import { beginEffect, counterOf, countUp, effectsOf, endEffects } from '../play/effects.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import {
  mendableSteps,
  overlaidSteps,
  repairedSteps,
  stepsInForce,
  stepsOf,
  systemName,
} from '../ships/systems.ts'
import { tierDc } from '../ships/tier.ts'
import { type ActionOf, type Actor, byOwnTier, leaveEffect, type Who } from './action.ts'

const nothingToMend = (ship: Ship, system: System): Refusal =>
  refusal('illegal-choice', `There is no damage to ${ship.name}'s ${systemName(system)} that this can mend.`)

const eachSystem =
  <Type extends string>(type: Type) =>
  (_: Actor, who: Who) =>
    SYSTEMS.map((system) => ({ type, ...who, system }))

export const holdItTogether: ActionOf<'hold-it-together'> = {
  role: 'engineer',
  oncePerRound: true,
  ignoresDamage: true,
  choices: eachSystem('hold-it-together'),
  refuse: ({ ship }, { system }) =>
    stepsInForce(ship, system) > overlaidSteps(ship, system, true) ? undefined : nothingToMend(ship, system),
  check: byOwnTier(15),
  succeed: (deed) => leaveEffect(deed, { kind: 'repair', system: deed.command.system, steps: 2 }),
}

const HURRY_DC = 5

/** When a system's damage will pass by itself, as it does if it is all from EMP. A patch on it goes with it. */
function passesAt(ship: Ship, system: System): Effect['until'] {
  if (stepsOf(ship.conditions[system]) > 0) return undefined
  const ends = effectsOf(ship, 'scramble').flatMap((pulse) => (pulse.system === system && pulse.until) || [])
  return ends.sort((a, b) => b.round - a.round)[0]
}

/** A patch takes one success for each step of damage, or one fewer if every check is hurried. */
export const patch: ActionOf<'patch'> = {
  role: 'engineer',
  ignoresDamage: true,
  choices: (actor, who) =>
    eachSystem('patch')(actor, who).flatMap((command) => [command, { hurry: true, ...command }]),
  refuse({ ship }, { system, hurry }) {
    const steps = mendableSteps(ship, system)
    if (steps === 0) return nothingToMend(ship, system)
    if (repairedSteps(ship, system, 'patch'))
      return refusal('already-used', `A patch is already on ${ship.name}'s ${systemName(system)}.`)
    return hurry && steps === 1
      ? refusal('illegal-choice', 'A patch of one action cannot be hurried.')
      : undefined
  },
  check: ({ ship }, { system, hurry }) => ({
    dc: tierDc(5 + 5 * mendableSteps(ship, system), ship) + (hurry ? HURRY_DC : 0),
  }),
  succeed({ play, ship, rule, cause, command: { system, hurry } }) {
    const steps = mendableSteps(ship, system)
    const { all, hurried } = patchCounters(system)
    if (counterOf(ship, all) + 1 >= steps || (hurry && counterOf(ship, hurried) + 1 >= steps - 1)) {
      undoPatch(play, ship, system, { rule, cause })
      beginEffect(play, ship, {
        kind: 'repair',
        rule,
        cause,
        until: passesAt(ship, system),
        system,
        steps: 1,
      })
    } else for (const counter of hurry ? [all, hurried] : [all]) countUp(play, ship, counter, { rule, cause })
  },
}

export const quickFix: ActionOf<'quick-fix'> = {
  role: 'engineer',
  oncePerRound: true,
  costsResolve: true,
  ranks: 12,
  choices: eachSystem('quick-fix'),
  refuse: ({ ship }, { system }) =>
    mendableSteps(ship, system) > 0 ? undefined : nothingToMend(ship, system),
  check: byOwnTier(20),
  succeed({ play, ship, rule, cause, command: { system } }) {
    play.emit({
      type: 'ship-changed',
      rule,
      cause,
      ship: ship.id,
      set: { conditions: { ...ship.conditions, [system]: 'nominal' } },
    })
    endEffects(play, ship, (effect) => effect.kind === 'scramble' && effect.system === system, cause)
    undoPatch(play, ship, system, { rule, cause })
  },
}
