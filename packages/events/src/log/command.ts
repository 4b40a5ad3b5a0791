import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { isRecord } from '../common/frozen-copy.ts'
import { LIMITS } from '../common/limits.ts'

import { typedHazard } from '../scenario/hazard.ts'
import { scenarioShip } from '../scenario/ship.ts'
import { someOrders } from '../scenario/standing-orders.ts'
import {
  arc,
  bonus,
  conditions,
  count,
  facing,
  flag,
  houseName,
  id,
  layer,
  list,
  role,
  shields,
  statedHex,
  system,
  text,
  whole,
} from '../vocabulary/fields.ts'
import { isHouseName } from '../vocabulary/vocabulary.ts'
import { assaultCommands } from './commands/assault.ts'
import { creatureCommands } from './commands/creatures.ts'
import { crewCommands } from './commands/crew.ts'
import { hazardCommands } from './commands/hazards.ts'
import { ordnanceCommands } from './commands/ordnance.ts'
import { aboard, checked, command, envelope } from './commands/parts.ts'
import { systemCommands } from './commands/systems.ts'
import { weaponCommands } from './commands/weapons.ts'

const reason = text.check(z.regex(/\S/, 'must say why'))

const actions = [
  ...crewCommands,
  ...weaponCommands,
  ...ordnanceCommands,
  ...systemCommands,
  ...creatureCommands,
  ...hazardCommands,
  ...assaultCommands,
] as const

/** Every house action has these fields. Which of them it takes is for its own choices to say. */
export const houseCommand = z.strictObject({
  type: houseName,
  ...checked,
  target: z.optional(id),
  weapon: z.optional(id),
  arc: z.optional(arc),
  system: z.optional(system),
  choice: z.optional(id),
  ...envelope,
})

const interventions = [
  command('set-ship', {
    ship: id,
    hull: z.optional(whole(-2 * LIMITS.hull, LIMITS.hull)),
    shields: z.optional(z.partial(shields)),
    ablativeArmor: z.optional(z.partial(shields)),
    position: z.optional(statedHex),
    facing: z.optional(facing),
    layer: z.optional(layer),
    conditions: z.optional(conditions),
    reason,
  }),
  command('set-crew', {
    ship: id,
    crew: id,
    down: flag,
    protected: flag,
    hitPoints: z.optional(whole(0, 9999)),
    resolve: z.optional(whole(0, 99)),
    reason,
  }),
  /** Applies to the next check that fits `crew` and `check`, a roll's rule id. */
  command('grant', { ...aboard, check: z.optional(id), modifier: z.optional(bonus), reroll: flag, reason }),
  command('add-ship', { ship: scenarioShip, reason }),
  command('remove-ship', { ship: id, reason }),
  command('add-hazard', { hazard: typedHazard, reason }),
  command('remove-hazard', { hazard: id, reason }),
  /** Restores the game as it stood after entry `to`; 0 is the start. */
  command('rewind', { to: count, reason }),
] as const

export const commandSchema = z.discriminatedUnion('type', [
  command('advance', {}),
  command('end', {}),
  /** Lets quiet rounds pass. The ships in `climb` climb, and the others hold still. */
  command('wait', { rounds: whole(1, LIMITS.quietRounds), climb: z.optional(list(id, LIMITS.ships)) }),
  command('add-entropy', { text: text.check(z.minLength(1)), side: z.optional(id) }),
  /** F flies a hex, and L and R turn. `layer` is the next one up or down. */
  command('fly', {
    ...aboard,
    path: z
      .string()
      .check(
        z.maxLength(LIMITS.pathLength),
        z.regex(/^[FLR ]*$/i, 'may hold only F (forward), L and R (turn)'),
      ),
    layer: z.optional(layer),
  }),
  /** With no `crew`, everyone aboard passes. */
  command('pass', aboard),
  command('change-role', { ship: id, crew: id, role }),
  command('set-orders', { ship: id, orders: someOrders }),
  ...actions,
  ...interventions,
])

/** A house action's command. */
export type HouseCommand = Immutable<z.output<typeof houseCommand>>

/** A command that has the field, or lacks it. After `'target' in command`, the target is then sure to be there. */
type Split<Of, Key extends keyof Of> = Of extends unknown
  ? Omit<Of, Key> | (Omit<Of, Key> & Required<Pick<Of, Key>>)
  : never
type HouseCommands = Split<Split<Split<Split<HouseCommand, 'target'>, 'weapon'>, 'arc'>, 'system'>

/** Something to do, as it is dispatched. */
export type Command = Immutable<z.input<typeof commandSchema>> | HouseCommands
/** A command as it was checked and logged. */
export type ParsedCommand = Immutable<z.output<typeof commandSchema>> | HouseCommands
/** The command of one type. */
export type CommandOf<Type extends Command['type']> = Extract<ParsedCommand, { readonly type: Type }>
export type CrewActionType = z.output<(typeof actions)[number]>['type']
export type InterventionType = z.output<(typeof interventions)[number]>['type']

/** Any command but the GM's hand. It has no defaults to fill in, so it is the same before and after it is parsed. */
export type PlainCommand = Exclude<ParsedCommand, { readonly type: InterventionType }>

const INTERVENTIONS = new Set<string>(interventions.flatMap(({ shape }) => shape.type.def.values))

/** Whether a command is the GM's hand. */
export const isIntervention = (command: { readonly type: string }): command is CommandOf<InterventionType> =>
  INTERVENTIONS.has(command.type)

/** Whether an unchecked value says that it is a house action. */
export const isHouseCommand = (input: unknown): boolean => isRecord(input) && isHouseName(input.type)
