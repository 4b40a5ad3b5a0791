import type { Immutable } from 'immer'
import * as z from 'zod/mini'
import { crewMember } from '../scenario/crew.ts'
import { hazard } from '../scenario/hazard.ts'
import { planet } from '../scenario/planet.ts'
import { density } from '../scenario/scenario.ts'
import { effect } from '../state/effect.ts'
import { absence, changeable, contact, deed, ship } from '../state/ship.ts'
import { game, outcome } from '../state/state.ts'
import {
  arc,
  count,
  digest,
  facing,
  flag,
  hex,
  id,
  integer,
  key,
  layer,
  shields,
  skill,
  text,
} from '../vocabulary/fields.ts'
import { PHASES } from '../vocabulary/vocabulary.ts'

const event = <Type extends string, Shape extends z.core.$ZodShape>(type: Type, shape: Shape) =>
  z.strictObject({
    type: z.literal(type),
    /** The rule that brought it about. */
    rule: id,
    /** The roll that it follows from. Left out, it follows from its entry's command. */
    cause: z.optional(count),
    ...shape,
  })

/** A number added to a roll, and where it came from. */
export interface Modifier {
  readonly source: string
  readonly value: number
}

const rolled = event('rolled', {
  /** Counted from 1 through the whole log. */
  roll: count,
  /** Left out when the world itself is rolled for. */
  ship: z.optional(id),
  crew: z.optional(id),
  /** How many times the ship had already rolled this rule under the key in use. */
  draw: count,
  sides: count,
  faces: z.array(count),
  /** Which faces, counted from 0, were entered by hand. */
  entered: z.optional(z.array(count)),
  /** Only the total of so many dice was entered. It is the one number in `faces`. */
  summed: z.optional(count),
  skill: z.optional(skill),
  modifiers: z.array(z.strictObject({ source: text, value: integer })),
  /** The faces plus the modifiers. */
  total: integer,
  /** It succeeds at or over this. */
  dc: z.optional(integer),
  /** It succeeds at or under this. */
  chance: z.optional(integer),
  success: flag,
  /** Why the dice did not decide, if they did not. */
  automatic: z.optional(text),
  /** It is one of two rolls, of which this one was kept. */
  keep: z.optional(z.enum(['better', 'worse', 'retry'])),
  /** It is the one of those two that did not count. */
  discarded: flag,
  target: z.optional(id),
  weapon: z.optional(id),
  /** The hazard that called for it, and where the ship was. */
  where: z.optional(z.strictObject({ hazard: id, position: hex, layer })),
  /** In a seat's log: numbers that the side may not know were left out. */
  veiled: flag,
  /** In a seat's log: an enemy's shot, whose weapon is left out, is a tracking weapon's. */
  tracking: flag,
})

export const gameEvent = z.discriminatedUnion('type', [
  /** Opens every entry. Its rule is the command's type. */
  event('commanded', { entry: count }),
  event('step-began', { step: id, phase: z.enum(PHASES), round: count }),
  event('helm-ordered', { order: z.array(id) }),
  event('turn-passed', { to: z.nullable(id) }),
  event('combat-ended', { outcome }),
  event('experience-awarded', {
    side: id,
    difficulty: text,
    challengeRating: text,
    total: count,
    each: count,
  }),

  rolled,
  /** `commitment` is given when a chain of keys has run out and a new one begins. */
  event('key-revealed', { key: digest, commitment: z.optional(digest) }),
  event('entropy-added', { side: z.optional(id), entropy: digest }),

  event('acted', { ship: id, ...deed.shape }),
  event('spent', { ship: id, item: text }),
  event('counted', { ship: id, counter: key, value: count }),
  event('moved', {
    ship: id,
    /** Left out when the ship is set down on the map. */
    from: z.optional(hex),
    /** Each hex entered. */
    hexes: z.array(hex),
    position: hex,
    facing,
    layer,
    /** Given when this is the ship's own move for the round. */
    flown: z.optional(count),
    path: z.optional(text),
    /** It carries on a move that something interrupted. Only the last leg has `flown`. */
    resumed: flag,
  }),
  event('left-map', { ship: id, as: absence, inside: z.optional(id) }),
  event('damaged', {
    ship: id,
    by: z.optional(id),
    amount: count,
    /** The sum behind the amount, such as `4 x tier 4`. */
    working: z.optional(text),
    quadrant: z.optional(arc),
    /** It was shared among all four quadrants. */
    spread: flag,
    /** The Shield Points and Hull Points lost. */
    shields: count,
    /** The Shield Points lost by quadrant, where they did not all come from the one struck. */
    drained: z.optional(z.partial(shields)),
    hull: count,
    /** What stopped some of the damage, other than Shield Points. */
    stopped: z.optional(z.array(z.strictObject({ rule: id, amount: count }))),
  }),
  event('ship-changed', { ship: id, set: z.partial(z.strictObject(changeable)) }),
  event('crew-changed', {
    ship: id,
    crew: id,
    set: z.partial(
      z.pick(crewMember, { role: true, resolve: true, hitPoints: true, down: true, protected: true }),
    ),
  }),
  /** Something reached the crew. The GM tracks what it does to them. */
  event('crew-exposed', { ship: id, crew: z.array(id), to: text, damage: z.optional(count) }),
  /** An effect with the id of a present one replaces it. */
  event('effect-began', { ship: id, effect }),
  event('effect-ended', { ship: id, effect: count }),
  event('scanned', { side: id, target: id, items: count, glimpsed: z.optional(z.array(key)) }),
  /** Something worth telling that changed nothing, such as a drift that another ship blocked. */
  event('noted', { ship: z.optional(id), note: text }),

  event('planet-formed', { planet, density }),
  event('ship-added', { added: ship }),
  event('ship-removed', { ship: id }),
  event('hazard-added', { hazard, inSpace: flag }),
  /** Some hazards in space have all moved the same way. */
  event('hazards-moved', { hazards: z.array(id), by: hex }),
  /** A hazard in space has new values, or has lost a hex. One that loses its last hex is gone. */
  event('hazard-changed', {
    hazard: id,
    set: z.optional(z.pick(hazard, { region: true, tail: true, due: true, wounds: true, boost: true })),
    lost: z.optional(hex),
  }),
  event('hazard-removed', { hazard: id }),
  event('rewound', { to: count, game }),

  /** In a seat's log: what the side knows of another's ship has changed. */
  event('sighted', {
    contact,
    /** Its place in the roster, for a ship that was there all along but unknown. */
    at: z.optional(count),
  }),
  /** In a seat's log: a roll that the side may not see. */
  event('rolled-unseen', { roll: count }),
])

/** Something that happened. */
export type GameEvent = Immutable<z.infer<typeof gameEvent>>
/** The event of one type. */
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { readonly type: Type }>
/** A roll of the dice, with all that is needed to check it. */
export type Roll = EventOf<'rolled'>

/** How many dice a roll had. */
export const diceCount = ({ faces, summed }: Pick<Roll, 'faces' | 'summed'>): number => summed ?? faces.length
