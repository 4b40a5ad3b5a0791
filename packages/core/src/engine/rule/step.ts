import type { Hazard, Ship } from '@aerobrake/events'
import type { Play } from './play.ts'

/** The steps of the order of play that are open to house rules. They run after the book's hazards there. */
export const HAZARD_STEPS = ['helm-start', 'move-end', 'helm-end', 'round-end', 'combat-end'] as const
/** A moment at which a house rule can run. */
export type HazardStep = (typeof HAZARD_STEPS)[number]

/** Every step that runs rules. */
export const STEPS_THAT_RUN = [
  ...HAZARD_STEPS,
  'setup',
  'next-ship',
  'coasting',
  'gunnery-start',
  'gunnery-end',
  'ceasefire',
] as const
export type Step = (typeof STEPS_THAT_RUN)[number]

/** What a step can find, that sends play another way. */
export type Finding = 'pilot-decides' | 'nobody-can-fly' | 'all-moved' | 'combat-over'

/** Something that a rule does at a step, with or without weather. */
export interface StepRule<At extends Step = Step> {
  readonly step: At
  /** Runs for each ship that is not destroyed, or at the end of a move for the ship that moved. */
  affect?(play: Play, ship: Ship): void
  /** Runs once. */
  run?(play: Play): void
  /** Runs once, and may choose the next step. */
  find?(play: Play): Finding | undefined
}

/** A kind of hazard, and what it does to a ship in it. A kind that strikes at two steps is listed twice. */
export interface HazardRule<At extends Step = HazardStep> {
  readonly kind: string
  readonly step?: At
  /** `hazard` is the worst of its kind in the ship's hex and layer. */
  affect?(play: Play, ship: Ship, hazard: Hazard): void
  /** Landed ships are spared unless this is set. */
  readonly reachesGround?: boolean
  /** A scenario must give its severity. */
  readonly graded?: boolean
  /** It makes flying hard, so that a pilot cannot take 10. */
  readonly rough?: boolean
  /** For a bot: what a round in it costs, in Hull Points for each tier and each step of severity. */
  readonly danger?: number
  readonly look?: Look
}

/** How a hazard is shown on a map. */
export interface Look {
  /** Defaults to its kind. */
  readonly name?: string
  /** SVG path data for a mark 12 pixels square about 0,0, so that kinds differ without colour. */
  readonly glyph: string
  /** One character, for a terminal. */
  readonly character: string
  /** Its colour in each theme, as `#rrggbb`. */
  readonly dark: string
  readonly light: string
}

/** Something fitted to a ship. A ship has it if its stat block gives the key a rating. */
export interface SystemRule<At extends Step = Step> {
  readonly key: string
  readonly step?: At
  affect?(play: Play, ship: Ship, rating: number): void
}
