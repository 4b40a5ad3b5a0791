import { isRefusal, type Refusal } from '../play/refusal.ts'
import { enemiesOf, findEnemy } from '../ships/fleet.ts'
import type { Actor, Who } from './action.ts'

/** A command that names a ship or a crew member to act on. */
export interface Aimed {
  readonly target: string
}

/** The choices of an action that is aimed at an enemy. */
export const eachEnemy =
  <Type extends string>(type: Type) =>
  ({ state, ship }: Actor, who: Who) =>
    enemiesOf(state, ship).map(({ id }) => ({ type, ...who, target: id }))

export function whyNotEnemy({ state, ship }: Actor, { target }: Aimed): Refusal | undefined {
  const enemy = findEnemy(state, ship, target)
  return isRefusal(enemy) ? enemy : undefined
}
