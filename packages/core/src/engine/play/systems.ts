import {
  ARCS,
  CONDITIONS,
  type Condition,
  isPart,
  PART,
  type Part,
  type Role,
  type Ship,
  SYSTEMS,
  type System,
  spaced,
  WEAPON_ARRAYS,
  type Weapon,
} from '@aerobrake/events'
import type { TableRow } from '../rule/damage.ts'
import { firstOf } from '../rule/first-of.ts'
import type { Rulebook } from '../rule/rulebook.ts'

export const WRECKED = 3
export const MALFUNCTIONING = 2

/** A condition as steps of damage, from 0 to 3. */
export const stepsOf = (condition: Condition = 'nominal'): number => CONDITIONS.indexOf(condition)
export const conditionAt = (steps: number): Condition => CONDITIONS[Math.max(0, steps)] ?? 'wrecked'

/** A ship's own critical table, if it has one. */
export const ownTable = (rules: Rulebook, ship: Ship): readonly TableRow[] | undefined =>
  firstOf(rules.hooks.criticalTable, (table) => table(ship))

/** The most steps of damage that a system can take. */
export const mostSteps = (rules: Rulebook, ship: Ship, system: System): number =>
  ownTable(rules, ship)?.find(({ row }) => row === system)?.steps ?? WRECKED

const NO_PARTS: readonly Part[] = []

/** The systems that a ship's own table adds. */
export const partsOf = (rules: Rulebook, ship: Ship): readonly Part[] =>
  ownTable(rules, ship)?.flatMap(({ row, steps }) => (isPart(row) && steps !== 0 ? [row] : [])) ?? NO_PARTS

/** The systems that an action relies on, and with them the ship's parts that hamper it. */
export function withParts(
  rules: Rulebook,
  ship: Ship,
  systems: readonly System[],
  role: Role | undefined,
  weapon?: string,
): readonly System[] {
  const table = role && ownTable(rules, ship)
  if (!table) return systems
  return [
    ...systems,
    ...table.flatMap(({ row, hampers }) => (isPart(row) && hampers?.(role, weapon) ? [row] : [])),
  ]
}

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
  return Math.min(mostSteps(rules, ship, system), Math.max(nursed, overlaidSteps(ship, system, true)))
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
export const systemName = (system: string): string =>
  NAMES.get(system) ?? (isPart(system) ? spaced(system.slice(PART.length)) : system)

const NAMES = new Map<string, string>(
  SYSTEMS.map((system) => [system, system.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`)]),
)
