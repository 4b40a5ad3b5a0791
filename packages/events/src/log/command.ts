import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { isRecord } from '../common/frozen-copy.ts'
import { LIMITS } from '../common/limits.ts'
import { complain } from '../reading/cross-check.ts'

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
  skill,
  statedHex,
  system,
  text,
  whole,
} from '../vocabulary/fields.ts'
import { COMBAT_PHASES, CRITICAL_ROWS, isHouseName } from '../vocabulary/vocabulary.ts'

const meta = z.pipe(
  z.unknown(),
  z.transform((value, payload): unknown => {
    try {
      const json = JSON.stringify(value)
      if (json.length <= LIMITS.metaLength && !json.includes('"__proto__":')) return JSON.parse(json)
    } catch {
      // Not JSON: reported below.
    }
    complain(payload, [], `must be JSON of at most ${LIMITS.metaLength} characters, with no __proto__ key`)
    return null
  }),
)

/** A ship, or one of its crew: `kestrel` or `kestrel/vey`. */
const crewRef = z.string().check(z.maxLength(2 * LIMITS.idLength + 1))

const dieEntered = z.union([whole(1, 100), z.literal('auto'), z.strictObject({ total: count })])
export const diceEntered = list(dieEntered, LIMITS.tableDice)

/** A face, `'auto'` for the seeded face, or the total of all the dice of one roll. */
export type DieEntered = Immutable<z.output<typeof dieEntered>>

const envelope = {
  /** In a table-dice encounter, the faces in the order rolled. `'auto'` takes the seeded face, and `{ total }` stands for a whole roll. */
  dice: z.optional(diceEntered),
  /** Anything that the host wants kept with the command, such as a user or a time. */
  meta: z.optional(meta),
  /** Who sent it: the crew of the seat that it came from, or the autopilot. Only the sender's side sees it. */
  by: z.optional(z.union([z.literal('autopilot'), list(crewRef, LIMITS.seatCrew)])),
  /** Text to mix into the dice before the command rolls any, in the name of its ship's side. */
  entropy: z.optional(text.check(z.minLength(1))),
  /** The host's name for the request that brought it, so that a repeat can be told. No seat sees it. */
  request: z.optional(text),
}

const command = <Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape, ...envelope })

/** `crew` may be left out where only one member could act. */
const aboard = { ship: id, crew: z.optional(id) }
/** `computer` spends one of the round's computer bonuses on the check. */
const checked = { ...aboard, computer: flag }
const against = { ...checked, target: id }
const reason = text.check(z.regex(/\S/, 'must say why'))

const shot = {
  weapon: id,
  target: id,
  /** Where the attacker may choose. Left out, the weaker of them is struck. */
  quadrant: z.optional(arc),
  computer: flag,
}
const shots = list(z.strictObject(shot), LIMITS.weapons).check(z.minLength(1))
const boost = z.enum(['engines', 'science', 'weapons', 'shields'])
/** The Shield Points to add to each quadrant. Left out, the weakest are filled first. */
const regained = z.optional(z.partialRecord(arc, whole(0, 4 * LIMITS.hull)))

const crewCommands = [
  command('demand', { ...against, check: z.optional(id) }),
  command('encourage', { ...against, skill: z.optional(skill) }),
  command('taunt', {
    ...against,
    phase: z.enum(COMBAT_PHASES),
    skill: z.optional(z.enum(['bluff', 'intimidate'])),
  }),
  command('orders', against),
  command('moving-speech', checked),

  command('divert', { ...checked, to: boost, shields: regained }),
  command('hold-it-together', { ...checked, system }),
  command('patch', { ...checked, system, hurry: flag }),
  command('overpower', { ...checked, to: list(boost, 3).check(z.minLength(3)), shields: regained }),
  command('quick-fix', { ...checked, system }),

  command('shoot', { ...aboard, ...shot }),
  command('fire-at-will', { ...aboard, shots }),
  command('broadside', { ...aboard, arc, shots }),
  command('precise-targeting', { ...aboard, ...shot }),
  command('snap-shot', { ...aboard, ...shot }),

  command('maneuver', checked),
  command('back-off', checked),
  command('barrel-roll', checked),
  command('evade', checked),
  command('flip-and-burn', checked),
  command('flyby', { ...against, arc }),
  command('slide', { ...checked, toward: z.enum(['port', 'starboard']) }),
  command('turn-in-place', aboard),
  command('full-power', aboard),
  command('audacious-gambit', checked),
  command('break-free', checked),
  command('glide', aboard),
  /** `moon` is a place in the planet's list of moons, from 0. */
  command('take-cover', { ...checked, moon: z.optional(count) }),
  command('land', { ...checked, take10: flag }),
  command('lift-off', aboard),

  /** With none of `from`, `to` and `points`, shields are shared evenly. */
  command('balance', {
    ...checked,
    from: z.optional(arc),
    to: z.optional(arc),
    points: z.optional(whole(1, 4 * LIMITS.hull)),
  }),
  command('scan', against),
  command('target-system', { ...against, system: z.enum(CRITICAL_ROWS) }),
  command('lock-on', against),
  command('improve-countermeasures', against),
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
  ...crewCommands,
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
export type CrewActionType = z.output<(typeof crewCommands)[number]>['type']
export type InterventionType = z.output<(typeof interventions)[number]>['type']

/** Any command but the GM's hand. It has no defaults to fill in, so it is the same before and after it is parsed. */
export type PlainCommand = Exclude<ParsedCommand, { readonly type: InterventionType }>

const INTERVENTIONS = new Set<string>(interventions.flatMap(({ shape }) => shape.type.def.values))

/** Whether a command is the GM's hand. */
export const isIntervention = (command: { readonly type: string }): command is CommandOf<InterventionType> =>
  INTERVENTIONS.has(command.type)

/** Whether an unchecked value says that it is a house action. */
export const isHouseCommand = (input: unknown): boolean => isRecord(input) && isHouseName(input.type)
