import type {
  Effect,
  EffectOf,
  EventOf,
  GameEvent,
  Hazard,
  Roll,
  Ship,
  Skill,
  State,
} from '@aerobrake/events'
import type { Rulebook } from './rulebook.ts'
import type { Look } from './step.ts'

/** What a rule's words may draw on: the moment just before an event, with names for the event's ids. */
export interface Telling {
  readonly state: State
  readonly ship: string
  readonly crew: string
  /** The event's target, as a ship. */
  readonly target: string
  /** The event's target, as a member of the ship's own crew. */
  readonly mate: string
  readonly weapon: string
  /** Earlier sentences of the same line have already said who and what. */
  readonly inLine: boolean
  /** The hit that was last taken up to be landed. */
  readonly landing: EffectOf<'hit'> | undefined
  /** The nearest earlier event of the entry that fits. */
  earlier(fits: (event: GameEvent) => boolean): GameEvent | undefined
  /** What dealt some damage, with a verb that takes the ship, such as `Friction burns`. */
  blowOf(damage: EventOf<'damaged'>): string
}

/** How the engine settles what the book leaves open: each ruling, and its reason. */
export type Rulings = Readonly<Record<string, string>>

/** One of a rule's rolls. Its id is hashed into the dice, so it must never change. */
export interface RollRule {
  /** The rule behind it, for an explanation. Defaults to the whole rule's text. */
  readonly text?: string
  readonly rulings?: Rulings
  /** What a scenario's switch makes of it. */
  inForce?(state: State): string
  /** It is a check that a grant or a demand may name. One that is `called` can also be named in standing orders. */
  readonly check?: 'called' | 'other'
  /** For a bot: how often this world will call for the check. */
  expected?(state: State): 'rarely' | 'each round' | undefined
  readonly secrecy?: Secrecy
  /** What a critical success adds, for a roll that can have one. An action's own check takes it from the action. */
  readonly critical?: string
  /** Its one die, or each that it could be. Give it for a roll that an enemy can cause, so that a side's audit can check it. */
  readonly sides?: number | ((ship: Ship) => readonly number[])

  /** What is at stake, or for a roll against a chance, what has happened. */
  tell?(telling: Telling, roll: Roll): string
  /** For a roll against a chance, what has not. */
  tellFailure?(telling: Telling, roll: Roll): string
  /** In place of `passed` and `failed`. */
  results?(telling: Telling, roll: Roll): readonly [string, string]
  /** What it must reach, in place of `DC`. */
  against?(state: State, roll: Roll, rules: Rulebook): string
  /** The skill to name when a seat's log leaves it out. */
  readonly skill?: Skill
  /** Its part in a line of narration, if it has a special one. */
  readonly part?: RollPart
}

/**
 * - `reply`: it answers the sentence before it, so it shows only its sum.
 * - `unspoken`: the sentence after it shows its result.
 * - `quadrant`: unspoken too. It picks the quadrant for the damage that its cause rolled.
 * - `ranking`: all such rolls share a line, which ends with the order that they give.
 * - `interlude`: it may come between an attack and its damage.
 * - `aftermath`: it carries on the line of the damage before it.
 * - `search`: a success sights its target.
 */
export const ROLL_PARTS = [
  'reply',
  'unspoken',
  'quadrant',
  'ranking',
  'interlude',
  'aftermath',
  'search',
] as const
export type RollPart = (typeof ROLL_PARTS)[number]

/** By default a side sees its own rolls, less any DC that it has not learned by scanning, and nobody else's. */
export interface Secrecy {
  /** `never`: the DC is hidden however much has been scanned. `defenses`: scanning the target's defences shows it. */
  readonly dc?: 'never' | 'defenses'
  /** The modifiers that are hidden with the DC. If there are any, so is the reason for an automatic result. */
  readonly modifiers?: readonly string[]
  /** The target's side sees the faces and the result. */
  readonly seenByTarget?: boolean
  /** What more that side sees. */
  alsoSeen?(state: State, roll: Roll): Partial<Roll>
}

/** The words for the events and modifiers that carry one rule id. Each has a plain default. */
export interface Words {
  /** As a source of damage, or as what stops it: `lightning`. */
  readonly name?: string
  /** Its damage, with a verb that takes the ship: `Lightning burns`. */
  readonly damage?: string
  /** Its changes to a ship are harm done. */
  readonly harmful?: boolean
  /** What becomes of a ship that it puts out of action: `is crushed`. */
  readonly fate?: string
  /** Where a modifier of this name came from. */
  origin?(telling: Telling, roll: Roll): string
  /** What a ship does in its move, after the ship's name. */
  move?(telling: Telling, move: EventOf<'moved'>): string
  /** How a ship leaves the map, after the ship's name. The target is the ship that it goes inside. */
  leave?(telling: Telling): string
  /** In place of `flies` and `descends`. */
  readonly verbs?: readonly [ahead: string, down: string]
  /** What a count that is set just before a move adds to it. */
  progress?(count: number): { readonly doing: string; readonly outlook: string }
  count?(event: EventOf<'counted'>, telling: Telling): string | undefined
  /** Its mark means nothing to a player, so a ship's card leaves it out. */
  readonly unlisted?: boolean
  /** A note that it logged as a hit landed, which holds only a fact. */
  note?(telling: Telling, note: string): string
  /** What a ship puts on the map under this rule. It is drawn in its side's colour. */
  readonly look?: Pick<Look, 'name' | 'glyph' | 'character'>
  /** A change to a hazard, which is given as it was. */
  change?(event: EventOf<'hazard-changed'>, hazard: Hazard): string | undefined
  /** A mark as it begins. */
  mark?(telling: Telling, mark: EffectOf<'mark'>): string | undefined
  /** An effect that ends at a time that nobody could foresee. */
  end?(telling: Telling, effect: Effect): string | undefined
}
