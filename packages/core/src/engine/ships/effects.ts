import type { Effect, EffectOf, Ship } from '@aerobrake/events'

export const effectsOf = <Kind extends Effect['kind']>(ship: Ship, kind: Kind): EffectOf<Kind>[] =>
  ship.effects.filter((effect): effect is EffectOf<Kind> => effect.kind === kind)

export const effectOf = <Kind extends Effect['kind']>(ship: Ship, kind: Kind): EffectOf<Kind> | undefined =>
  ship.effects.find((effect): effect is EffectOf<Kind> => effect.kind === kind)

/** Whether a rule has left any effect on a ship. */
export const isUnder = (ship: Ship, rule: string): boolean =>
  ship.effects.some((effect) => effect.rule === rule)

/** A rule's mark on a ship, perhaps one about a given target. */
export const markOf = (ship: Ship, rule: string, target?: string): EffectOf<'mark'> | undefined =>
  ship.effects.find(
    (effect): effect is EffectOf<'mark'> =>
      effect.kind === 'mark' && effect.rule === rule && (target === undefined || effect.target === target),
  )

/** All of a rule's marks on a ship, oldest first. */
export const marksOf = (ship: Ship, rule: string): EffectOf<'mark'>[] =>
  ship.effects.filter((effect): effect is EffectOf<'mark'> => effect.kind === 'mark' && effect.rule === rule)

export const counterOf = (ship: Ship, counter: string): number => ship.counters[counter] ?? 0
