import type {
  CrewMember,
  GameEvent,
  Hazard,
  Modifier,
  Role,
  Ship,
  Skill,
  State,
  System,
} from '@aerobrake/events'
import type { Dice } from '../dice/dice.ts'

/** What a rule may read. */
export interface Table {
  readonly state: State
  readonly houseRules: readonly HouseRule[]
}

/** A command in progress. The state, and every ship in it, shows each event as soon as it is emitted. */
export interface Play extends Table {
  readonly dice: Dice
  /** The command's events so far. */
  readonly events: readonly GameEvent[]
  emit(event: GameEvent): void
  /** The state after an earlier entry, where there is a log to read it from. */
  stateAt(entry: number): State | undefined
}

/** The rule and the roll that an event follows from. */
export interface Origin {
  readonly rule: string
  readonly cause?: number
}

/** A d20 check that is about to be rolled. */
export interface Check extends Origin {
  readonly ship: Ship
  /** Left out for an empty seat, which totals 0. */
  readonly crew: CrewMember | undefined
  readonly skill: Skill
  readonly dc?: number
  /** Given when it is a crew action. */
  readonly action?: {
    /** Its command's type. */
    readonly type?: string
    readonly role: Role
    readonly push?: boolean
    readonly minor?: boolean
    readonly ignoresDamage?: boolean
  }
  /** The systems whose worst condition hampers it. */
  readonly systems?: readonly System[]
  readonly usesSensors?: boolean
  readonly target?: Ship
  readonly weapon?: string
  readonly hazard?: Hazard
  /** Those particular to this check, such as range. */
  readonly modifiers?: readonly Modifier[]
  /** Stands in place of the roller's own bonus. */
  readonly fixedBonus?: Modifier
  readonly computer?: boolean
  /** It gains nothing from other crew actions, though their penalties apply. */
  readonly unaided?: boolean
  /** It is against a ship that was not aimed at, so it leaves one-off bonuses and rerolls for the one that was. */
  readonly incidental?: boolean
  /** Why it fails whatever the die shows. */
  readonly doomed?: string
  readonly take10?: boolean
  /** A failure is rolled again. */
  readonly retry?: boolean
}

/** Gives a bonus or penalty to the checks that it applies to. */
export type ModifierRule = (check: Check, state: State) => Modifier | undefined

/** What a kind of hazard does to a ship in it. */
export interface HazardRule {
  readonly kind: string
  /** Landed ships are spared unless this is set. */
  readonly reachesGround?: boolean
  /** `hazard` is the worst of its kind in the ship's hex and layer. */
  affect(play: Play, ship: Ship, hazard: Hazard): void
}

export const HAZARD_STEPS = ['helm-start', 'move-end', 'helm-end', 'round-end', 'combat-end'] as const
/** The moments at which a house rule's hazard can strike, after the built-in rules of that step. */
export type HazardStep = (typeof HAZARD_STEPS)[number]

/** An app's own hazards and modifiers. A log names each, and an audit needs the same version. */
export interface HouseRule {
  readonly name: string
  readonly version: string
  readonly hazards?: readonly (HazardRule & { readonly step: HazardStep })[]
  readonly modifiers?: readonly ModifierRule[]
}

export const hazardKindsOf = (houseRules: readonly HouseRule[]): string[] =>
  houseRules.flatMap(({ hazards = [] }) => hazards.map(({ kind }) => kind))
