import { either, type Ship, SYSTEMS, type System } from '@aerobrake/events'
import { systemName } from '../../../engine/play/systems.ts'
import { type Refusal, refusal } from '../../../engine/refusal.ts'
import type { Actor, Who } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'

export const eachSystem = <Type>(_: Actor, who: Who<Type>) => SYSTEMS.map((system) => ({ ...who, system }))

export const nothingToMend = (ship: Ship, system: System): Refusal =>
  refusal('illegal-choice', `There is no damage to ${ship.name}'s ${systemName(system)} that this can mend.`)

export const engineer = {
  name: 'engineer',
  roles: [{ role: 'engineer', skill: 'engineering', acts: 'in-engineering', systems: ['powerCore'] }],

  text: `Engineers act in the engineering phase. A repair's \`system\` is ${either(SYSTEMS.map((system) => `\`${system}\``))}. No repair works on a hull breach.`,
} as const satisfies Rule
