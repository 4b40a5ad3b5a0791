import {
  ARCS,
  CONDITIONS,
  type Condition,
  type Ship,
  SYSTEMS,
  type System,
  WEAPON_ARRAYS,
  type Weapon,
} from '@aerobrake/events'
import type { Rulebook } from '../rule/rulebook.ts'

export const WRECKED = 3
export const MALFUNCTIONING = 2

/** A condition as steps of damage, from 0 to 3. */
export const stepsOf = (condition: Condition = 'nominal'): number => CONDITIONS.indexOf(condition)
export const conditionAt = (steps: number): Condition => CONDITIONS[Math.max(0, steps)] ?? 'wrecked'

/** The damage that an engineer can mend: critical damage and scrambling, but not what only lies over a system. */
export function mendableSteps(ship: Ship, system: System): number {
  let steps = stepsOf(ship.conditions[system])
  for (const effect of ship.effects) if (effect.kind === 'scramble' && effect.system === system) steps++
  return Math.min(WRECKED, steps)
}

/** The worst of the conditions that lie over a system: those that last, as a breach does, or those that pass, as ice does. */
export function overlaidSteps(ship: Ship, system: System, lasting: boolean): number {
  let steps = 0
  for (const effect of ship.effects) {
    if (effect.kind === 'overlay' && effect.system === system && Boolean(effect.lasting) === lasting)
      steps = Math.max(steps, stepsOf(effect.condition))
  }
  return steps
}

/** How many steps better a system counts for its first real repair, or for its first stopgap. */
function repairedSteps(rules: Rulebook, ship: Ship, system: System, stopgap: boolean): number {
  for (const effect of ship.effects) {
    if (
      effect.kind === 'repair' &&
      effect.system === system &&
      Boolean(rules.traitsOf(effect).stopgap) === stopgap
    )
      return effect.steps
  }
  return 0
}

function isTouched({ effects }: Ship, system: System): boolean {
  for (const effect of effects) {
    if (
      (effect.kind === 'overlay' || effect.kind === 'repair' || effect.kind === 'scramble') &&
      effect.system === system
    )
      return true
  }
  return false
}

/** The steps of damage in force on a system. */
export function stepsInForce(rules: Rulebook, ship: Ship, system: System, { stopgaps = true } = {}): number {
  if (!isTouched(ship, system)) return stepsOf(ship.conditions[system])
  const mended = mendableSteps(ship, system) - repairedSteps(rules, ship, system, false)
  const overlaid = Math.max(mended, overlaidSteps(ship, system, false))
  const nursed = overlaid - (stopgaps ? repairedSteps(rules, ship, system, true) : 0)
  return Math.max(nursed, overlaidSteps(ship, system, true))
}

export function worstSteps(rules: Rulebook, ship: Ship, systems: readonly System[]): number {
  let worst = 0
  for (const system of systems) worst = Math.max(worst, stepsInForce(rules, ship, system))
  return worst
}

/** A turret counts as in every arc. */
export const systemsOf = ({ arc }: Weapon): System[] =>
  (arc === 'turret' ? ARCS : [arc]).map((each) => WEAPON_ARRAYS[each])

/** A system in words, such as `life support`. */
export const systemName = (system: string): string => NAMES.get(system) ?? system

const NAMES = new Map<string, string>(
  SYSTEMS.map((system) => [system, system.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`)]),
)
