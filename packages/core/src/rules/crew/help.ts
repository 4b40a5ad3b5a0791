import type { EffectOf, Ship, State, Weapon } from '@aerobrake/events'
import { firedItem } from '../../engine/attack/mounts.ts'
import { endEffects } from '../../engine/play/effects.ts'
import type { Act } from '../../engine/rule/action.ts'
import { isActive, isOffMap, shipsOf } from '../../engine/ships/fleet.ts'

/** A mark by what it does, whichever action left it. */
export const markFor = (ship: Ship, choice: string): EffectOf<'mark'> | undefined =>
  ship.effects.find(
    (effect): effect is EffectOf<'mark'> => effect.kind === 'mark' && effect.choice === choice,
  )

/** A rule's first mark on one of a ship's weapons. */
export const markOn = (ship: Ship, rule: string, weapon: string): EffectOf<'mark'> | undefined =>
  ship.effects.find(
    (effect): effect is EffectOf<'mark'> =>
      effect.kind === 'mark' && effect.rule === rule && effect.weapon === weapon,
  )

/** Whether a crew action has fired a weapon this round. A free attack does not count. */
export const hasFired = (ship: Ship, weapon: Weapon): boolean => ship.spent.includes(firedItem(weapon))

/** Ends what an action left on the ship before, so that two do not add up. */
export const endEarlier = ({ play, ship, rule, cause }: Act<unknown>): void =>
  endEffects(play, ship, (effect) => effect.rule === rule && effect.kind === 'handling', cause)

/** The other ships of a side that are in the fight. */
export const alliesOf = (state: State, ship: Ship): Ship[] =>
  shipsOf(state).filter(
    (ally) => ally !== ship && ally.side === ship.side && isActive(ally) && !isOffMap(ally),
  )
