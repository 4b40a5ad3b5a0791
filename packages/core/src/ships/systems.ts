import {
  ARCS,
  CONDITIONS,
  type Condition,
  type Ship,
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

/** The steps of damage in force on a system. */
export function stepsInForce(ship: Ship, system: System, { heldTogether = true } = {}): number {
  let patched = 0
  let held = 0
  let iced = 0
  let breached = 0
  for (const effect of ship.effects) {
    if (effect.kind === 'repair' && effect.system === system) {
      if (effect.rule === 'patch') patched = effect.steps
      else if (heldTogether) held = effect.steps
    } else if (effect.kind === 'overlay' && effect.system === system) {
      if (effect.lasting) breached = Math.max(breached, stepsOf(effect.condition))
      else iced = Math.max(iced, stepsOf(effect.condition))
    }
  }
  return Math.max(Math.max(mendableSteps(ship, system) - patched, iced) - held, breached)
}

export const worstSteps = (ship: Ship, systems: readonly System[]): number =>
  systems.reduce((worst, system) => Math.max(worst, stepsInForce(ship, system)), 0)

/** A turret counts as in every arc. */
export const systemsOf = ({ arc }: Weapon): System[] =>
  (arc === 'turret' ? ARCS : [arc]).map((each) => WEAPON_ARRAYS[each])

/** A system in words, such as `life support`. */
export const systemName = (system: string): string =>
  system.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
