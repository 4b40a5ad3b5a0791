import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import {
  arc,
  condition,
  count,
  criticalRow,
  flag,
  hex,
  id,
  integer,
  role,
  skill,
  system,
  whole,
} from '../vocabulary/fields.ts'
import { COMBAT_PHASES } from '../vocabulary/vocabulary.ts'

const phase = z.enum(COMBAT_PHASES)

/** Which of a ship's checks an effect touches. Every field given must fit. */
const checks = z.strictObject({
  rule: z.optional(id),
  crew: z.optional(id),
  skill: z.optional(skill),
  target: z.optional(id),
  phase: z.optional(phase),
  role: z.optional(role),
  /** Only crew actions, only push actions, or only checks that the computer helps with. */
  only: z.optional(z.enum(['actions', 'pushes', 'computed'])),
  /** The id of a projectile in flight. */
  projectile: z.optional(count),
})
export type CheckFilter = Readonly<z.infer<typeof checks>>

export const allowance = z.strictObject({
  hexes: count,
  /** Left out, the ship cannot turn. */
  turnDistance: z.optional(count),
  /** One turn may come a hex sooner. */
  tightTurn: flag,
  /** The way that F moves the ship, in turns clockwise from its facing. */
  course: z.optional(whole(0, 5)),
  /** It must use every hex, unless a ship is in the way. */
  forced: flag,
  finish: z.optional(z.enum(['about', 'any-facing', 'one-turn'])),
  /** It provokes no free attacks. */
  elusive: flag,
  /** The enemy whose hex it means to cross, and the arc that then fires at close range, with any bonus. */
  flyby: z.optional(z.strictObject({ target: id, arc, value: z.optional(integer) })),
  /** The enemy that it rams, if it crosses that hex. */
  ram: z.optional(id),
  /** It must end near the planet. */
  near: flag,
})
/** The movement that a pilot's action leaves for `fly` to spend. */
export type Allowance = Immutable<z.infer<typeof allowance>>

/** `added` is the part of the amount that came after the dice were multiplied. */
const rolledDamage = z.strictObject({ amount: count, roll: count, added: z.optional(count) })

const kind = <Kind extends string, Shape extends z.core.$ZodShape>(name: Kind, shape: Shape) =>
  z.strictObject({
    kind: z.literal(name),
    /** Unique among the ship's present effects. */
    id: count,
    rule: id,
    /** The roll that brought it about. */
    cause: z.optional(count),
    /** It ends with this phase. Left out, a rule ends it. */
    until: z.optional(z.strictObject({ round: count, phase })),
    ...shape,
  })

export const effect = z.discriminatedUnion('kind', [
  /** Once a one-off bonus is used, the first of `next` takes its place. */
  kind('bonus', { value: integer, on: checks, once: flag, next: z.optional(z.array(integer)) }),
  /** Roll twice and keep one, or roll again after a failure. */
  kind('luck', { keep: z.enum(['better', 'worse', 'retry']), on: checks, once: flag }),
  kind('handling', {
    speed: z.optional(integer),
    halfSpeed: flag,
    turnDistance: z.optional(integer),
    /** Added to AC and TL. */
    defense: z.optional(integer),
    /** Added to AC alone. */
    ac: z.optional(integer),
    tightTurn: flag,
    /** The steps of maneuverability that its turn distance stands for. */
    clumsier: z.optional(integer),
    flatFooted: flag,
    /** It neither provokes nor makes them. */
    noFreeAttacks: flag,
  }),
  /** Lies over real damage: the worse counts. A `lasting` one cannot be held together. */
  kind('overlay', { system, condition, lasting: flag }),
  /** The system counts as one step worse. */
  kind('scramble', { system }),
  /** The system counts as some steps better. A `sturdy` repair takes a critical in the system's place. */
  kind('repair', { system, steps: count, sturdy: flag }),
  kind('allowance', { allowance }),
  /** A hit that this ship has scored, and that lands when gunnery ends. */
  kind('hit', {
    weapon: id,
    target: id,
    quadrants: z.array(arc),
    damage: z.optional(rolledDamage),
    critical: flag,
    aimedAt: z.optional(criticalRow),
    precise: flag,
  }),
  /** A projectile that this ship has launched. */
  kind('projectile', {
    weapon: id,
    target: id,
    position: hex,
    /** Left out if the weapon fired itself. */
    gunner: z.optional(id),
    damage: z.optional(rolledDamage),
    precise: flag,
    rerolled: flag,
  }),
  /** Something that this ship has put on the map, such as a mine. Every side sees it, and it outlives the ship. */
  kind('placed', {
    position: hex,
    weapon: z.optional(id),
    gunner: z.optional(id),
    /** When it was put there. Left out, before combat. */
    round: z.optional(count),
    rerolled: flag,
  }),
  kind('hidden', { foundBy: z.array(id) }),
  kind('cover', { round: count, moon: z.optional(count), missChance: count }),
  /** A fact that only its own rule reads. */
  kind('mark', {
    crew: z.optional(id),
    target: z.optional(id),
    weapon: z.optional(id),
    arc: z.optional(arc),
    system: z.optional(criticalRow),
    /** A system that is not a row of the critical table, or any other word. */
    choice: z.optional(id),
    value: z.optional(integer),
    round: z.optional(count),
    /** The hexes that it adds to its weapon's range increment. */
    range: z.optional(count),
    position: z.optional(hex),
    /** Boarders: those still fighting by the ship that they came from, how many there were, and how many they have felled. */
    party: z.optional(
      z.strictObject({
        from: z.array(z.strictObject({ ship: z.optional(id), number: count })),
        sent: count,
        felled: count,
        tier: count,
        training: count,
      }),
    ),
  }),
])

/** Something temporary on a ship. */
export type Effect = Immutable<z.infer<typeof effect>>
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { readonly kind: Kind }>
