import type { Arc, CrewMember, CriticalRow, Ship, System, Weapon } from '@aerobrake/events'
import type { Origin, Play } from './play.ts'

/** Damage on its way to a ship. */
export interface Blow extends Origin {
  readonly amount: number
  /** The sum behind the amount, such as `4 x tier 4`. */
  readonly working?: string
  /** The side struck, whose shields absorb it first. Left out, it goes past the shields. */
  readonly quadrant?: Arc
  /** The Damage Threshold applies. */
  readonly meetsThreshold?: boolean
  /** The attacking ship. */
  readonly by?: string
  /** The weapon that dealt it, or what a hazard strikes as. */
  readonly weapon?: Partial<Weapon>
  /** Each Shield Point soaks up two. */
  readonly halvedByShields?: boolean
  /** It scores a critical if it reaches the hull. */
  readonly critical?: boolean
  /** Where its first critical goes. */
  readonly aimedAt?: CriticalRow
  /** Its own rule rolls its criticals, so thresholds add none. */
  readonly skipsThresholds?: boolean
}

/** One critical, before the table is rolled on. */
export interface Critical {
  readonly cause?: number
  /** What a crew member suffers if no system is left to damage. */
  readonly hullDamage: number
  readonly aimedAt?: CriticalRow
  /** The damage whose critical hit or threshold scored it. */
  readonly blow?: Blow
}

export interface DamageHooks {
  /** Whether a ship's port and starboard have changed places. */
  swapsSides?(ship: Ship): boolean
  /** How much it stops of the damage `left` after the shields. The log records that under `rule`. */
  absorbs?(
    play: Play,
    ship: Ship,
    blow: Blow,
    left: number,
  ): { readonly rule?: string; readonly amount: number } | undefined
  /** Runs after a blow has taken `lost` Hull Points. */
  onHullDamage?(play: Play, ship: Ship, blow: Blow, lost: number): void
  /** Whether a critical comes to nothing. Later rules are not asked about one that does. */
  cancelsCritical?(play: Play, ship: Ship, critical: Critical): boolean
  /** Whether something takes a critical in place of the system that it has found. */
  sparesSystem?(play: Play, ship: Ship, system: System, cause: number | undefined): boolean
  /** Runs after a critical has struck a system. Its `cause` is now the roll that picked the system. */
  onCritical?(play: Play, ship: Ship, system: System, critical: Critical): void
  /** Runs after a ship has been disabled or destroyed. */
  onPutOut?(play: Play, ship: Ship, cause?: number): void
  /** Runs after a critical or the GM has changed the condition of a system. */
  onSystemDamage?(play: Play, ship: Ship, system: System, origin: Origin): void
  /** Runs each round for a ship with a major breach, for those whom it leaves open to the outside. */
  exposes?(play: Play, ship: Ship, crew: readonly CrewMember[]): void
}
