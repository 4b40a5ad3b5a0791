import { type CommandOf, type Effect, either, type Ship, type System, shipName } from '@aerobrake/events'
import { beginEffect, countUp, endEffects, setCounter } from '../../../engine/play/effects.ts'
import { mendableSteps, stepsOf, systemName } from '../../../engine/play/systems.ts'
import { refusal } from '../../../engine/refusal.ts'
import { type Act, action } from '../../../engine/rule/action.ts'
import type { Origin, Play } from '../../../engine/rule/play.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { counterOf, effectsOf } from '../../../engine/ships/effects.ts'
import { tierDc } from '../../../engine/ships/tier.ts'
import { dcText } from '../../text.ts'
import { eachSystem, mending, nothingToMend } from './engineer.ts'

const ID = 'patch'
const DC = { base: 5, perStep: 5, hurry: 5 }

const dcFor = (steps: number): number => DC.base + DC.perStep * steps
const successesFor = (steps: number, { hurry }: { readonly hurry?: boolean }): number =>
  hurry ? steps - 1 : steps
const countersOf = (system: System) => ({ all: `${ID}:${system}`, hurried: `hurried-${ID}:${system}` })
const isPatchOn = (system: System) => (effect: Effect) =>
  effect.kind === 'repair' && effect.rule === ID && effect.system === system

const isSturdyOn = (system: System) => (effect: Effect) => isPatchOn(system)(effect) && 'sturdy' in effect

/** Removes a system's patch, and any work toward one. */
export function undoPatch(play: Play, ship: Ship, system: System, origin: Origin): void {
  endEffects(play, ship, isPatchOn(system), origin.cause)
  for (const counter of Object.values(countersOf(system))) setCounter(play, ship, counter, 0, origin)
}

/** When a system's damage will pass by itself, as it does if it is all from EMP. */
function passesAt(ship: Ship, system: System): Effect['until'] {
  if (stepsOf(ship.conditions[system]) > 0) return undefined
  const ends = effectsOf(ship, 'scramble').flatMap((pulse) => (pulse.system === system && pulse.until) || [])
  return ends.sort((a, b) => b.round - a.round)[0]
}

function work(act: Act<CommandOf<typeof ID>>): void {
  const {
    play,
    ship,
    rule,
    cause,
    command: { system, hurry },
  } = act
  const steps = mendableSteps(ship, system)
  const { all, hurried } = countersOf(system)
  if (
    counterOf(ship, all) + 1 >= steps ||
    (hurry && counterOf(ship, hurried) + 1 >= successesFor(steps, { hurry }))
  ) {
    undoPatch(play, ship, system, act)
    const sturdy = act.critical ? { sturdy: true } : undefined
    beginEffect(play, ship, {
      kind: 'repair',
      rule,
      cause,
      until: passesAt(ship, system),
      system,
      steps: 1,
      ...sturdy,
    })
  } else for (const counter of hurry ? [all, hurried] : [all]) countUp(play, ship, counter, act)
}

export const patch = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Make a damaged system one step better. Worse damage takes longer.',
      ...mending,
      ignoresDamage: true,
      choices: (actor, who) =>
        eachSystem(actor, who).flatMap((command) => [command, { hurry: true, ...command }]),
      refuse({ state, ship }, { system, hurry }) {
        const steps = mendableSteps(ship, system)
        if (steps === 0) return nothingToMend(state, ship, system)
        if (ship.effects.some(isPatchOn(system)))
          return refusal(
            'already-used',
            `A patch is already on ${shipName(state, ship.id)}'s ${systemName(system)}.`,
          )
        return hurry && steps === 1
          ? refusal('illegal-choice', 'A patch of one action cannot be hurried.')
          : undefined
      },
      check: ({ ship }, { system, hurry }) => ({
        dc: tierDc(dcFor(mendableSteps(ship, system)), ship) + (hurry ? DC.hurry : 0),
        mends: system,
      }),
      successes: successesFor,
      succeed: work,
      critical: "If this finishes the patch, the system's next critical removes it and does nothing else.",
      tell: (_, { system, hurry }) =>
        `${hurry ? 'hurries' : 'works on'} a patch for the ${systemName(system)}`,
    }),
  ],
  onSystemDamage: undoPatch,
  sparesSystem(play, ship, system, cause) {
    const spares = ship.effects.some(isSturdyOn(system))
    if (spares) undoPatch(play, ship, system, { rule: ID, cause })
    return spares
  },

  text: `A patch makes a system one step better until it takes another critical. It takes an Engineering success for each step of damage, against ${dcText(either([1, 2, 3].map(dcFor)))} for a glitching, malfunctioning or wrecked system. To \`hurry\` every check saves one success and adds ${DC.hurry} to the DC. A glitching system's patch cannot be hurried.`,
  details: [
    'Successes add up across engineers and rounds, and a critical on the system loses them. It works on critical damage and EMP, but not on ice.',
  ],
  rulings: {
    'A system takes one patch at a time':
      'The true condition does not change, so a second would mend the same step',
    'A patch on EMP damage alone ends with that damage, and a later pulse does not undo a patch':
      'A patch is not armour, and a pulse is not a critical',
  },
  words: {
    [ID]: {
      count: ({ counter, value }) =>
        value > 0 && counter.startsWith(ID) ? 'The patch needs more work' : undefined,
      end: ({ ship }, effect) =>
        `The patch on ${ship}'s ${'system' in effect ? systemName(effect.system ?? '') : 'system'} is gone`,
    },
  },
} as const satisfies Rule
