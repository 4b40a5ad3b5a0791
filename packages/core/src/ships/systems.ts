import {
  ARCS,
  CONDITIONS,
  type Condition,
  type Effect,
  type Ship,
  SYSTEMS,
  type System,
  WEAPON_ARRAYS,
  type Weapon,
} from '@aerobrake/events'

export const WRECKED = 3
export const MALFUNCTIONING = 2

/** A condition as steps of damage, from 0 to 3. */
export const stepsOf = (condition: Condition = 'nominal'): number => CONDITIONS.indexOf(condition)
export const conditionAt = (steps: number): Condition => CONDITIONS[Math.max(0, steps)] ?? 'wrecked'

/** The damage that an engineer can mend: critical damage and EMP, but not ice or a breach. */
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

/** How many steps better a system counts for one kind of repair. */
export function repairedSteps(ship: Ship, system: System, rule: 'patch' | 'hold-it-together'): number {
  for (const effect of ship.effects)
    if (effect.kind === 'repair' && effect.system === system && effect.rule === rule) return effect.steps
  return 0
}

const touches = (effect: Effect, system: System): boolean =>
  (effect.kind === 'overlay' || effect.kind === 'repair' || effect.kind === 'scramble') &&
  effect.system === system

/** The steps of damage in force on a system. */
export function stepsInForce(ship: Ship, system: System, { heldTogether = true } = {}): number {
  if (!ship.effects.some((effect) => touches(effect, system))) return stepsOf(ship.conditions[system])
  const patched = mendableSteps(ship, system) - repairedSteps(ship, system, 'patch')
  const iced = Math.max(patched, overlaidSteps(ship, system, false))
  const held = iced - (heldTogether ? repairedSteps(ship, system, 'hold-it-together') : 0)
  return Math.max(held, overlaidSteps(ship, system, true))
}

export const worstSteps = (ship: Ship, systems: readonly System[]): number =>
  systems.reduce((worst, system) => Math.max(worst, stepsInForce(ship, system)), 0)

/** A turret counts as in every arc. */
export const systemsOf = ({ arc }: Weapon): System[] =>
  (arc === 'turret' ? ARCS : [arc]).map((each) => WEAPON_ARRAYS[each])

/** A system in words, such as `life support`. */
export const systemName = (system: string): string => NAMES.get(system) ?? system

const NAMES = new Map<string, string>(
  SYSTEMS.map((system) => [system, system.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`)]),
)
