import {
  type CombatPhase,
  type Effect,
  type EffectOf,
  frozenCopy,
  type Ship,
  type State,
} from '@aerobrake/events'
import type { Origin, Play } from './play.ts'

type WithoutId<Kind> = Kind extends unknown ? Omit<Kind, 'id'> : never
/** An effect that has yet to be given its id. */
export type NewEffect = WithoutId<Effect>

/** The end of this round, or of a later one. */
export const roundEnd = (state: State, later = 0) =>
  ({ round: state.round + later, phase: 'gunnery' }) as const

/** Puts an effect on a ship. The engine ends it at its `until`. */
export function beginEffect(play: Play, ship: Ship, effect: NewEffect): void {
  const id = ship.effects.reduce((highest, present) => Math.max(highest, present.id), 0) + 1
  putEffect(play, ship, { id, ...effect })
}

export function changeEffect<Kind extends Effect>(
  play: Play,
  ship: Ship,
  effect: Kind,
  changes: Partial<Kind>,
): void {
  // The copy drops undefined fields as a stored state would, or the log's bytes would depend on a resume.
  putEffect(play, ship, { ...frozenCopy(effect), ...changes })
}

function putEffect(play: Play, ship: Ship, effect: Effect): void {
  play.emit({ type: 'effect-began', rule: effect.rule, cause: effect.cause, ship: ship.id, effect })
}

export function endEffect(play: Play, ship: Ship, effect: Effect | undefined, cause?: number): void {
  if (effect) play.emit({ type: 'effect-ended', rule: effect.rule, cause, ship: ship.id, effect: effect.id })
}

export function endEffects(play: Play, ship: Ship, ends: (effect: Effect) => boolean, cause?: number): void {
  for (const effect of ship.effects.filter(ends)) endEffect(play, ship, effect, cause)
}

/** Ends the effects that last until the end of this phase of this round. */
export const expire = (phase: CombatPhase) => (play: Play, ship: Ship) =>
  endEffects(
    play,
    ship,
    ({ until }) => until !== undefined && until.phase === phase && until.round <= play.state.round,
  )

export const effectsOf = <Kind extends Effect['kind']>(ship: Ship, kind: Kind): EffectOf<Kind>[] =>
  ship.effects.filter((effect): effect is EffectOf<Kind> => effect.kind === kind)

export const effectOf = <Kind extends Effect['kind']>(ship: Ship, kind: Kind): EffectOf<Kind> | undefined =>
  ship.effects.find((effect): effect is EffectOf<Kind> => effect.kind === kind)

/** A rule's mark on a ship, perhaps one about a given target. */
export const markOf = (ship: Ship, rule: string, target?: string): EffectOf<'mark'> | undefined =>
  ship.effects.find(
    (effect): effect is EffectOf<'mark'> =>
      effect.kind === 'mark' && effect.rule === rule && (target === undefined || effect.target === target),
  )

export const counterOf = (ship: Ship, counter: string): number => ship.counters[counter] ?? 0

export function setCounter(
  play: Play,
  ship: Ship,
  counter: string,
  value: number,
  { rule, cause }: Origin,
): void {
  if (value !== counterOf(ship, counter))
    play.emit({ type: 'counted', rule, cause, ship: ship.id, counter, value })
}

/** Adds one to a counter, and gives the new count. */
export function countUp(play: Play, ship: Ship, counter: string, origin: Origin): number {
  setCounter(play, ship, counter, counterOf(ship, counter) + 1, origin)
  return counterOf(ship, counter)
}

/** Uses something up for this round. */
export function spend(play: Play, ship: Ship, item: string, rule: string): void {
  play.emit({ type: 'spent', rule, ship: ship.id, item })
}

export function note(play: Play, ship: Ship | undefined, { rule, cause }: Origin, text: string): void {
  play.emit({ type: 'noted', rule, cause, ship: ship?.id, note: text })
}
