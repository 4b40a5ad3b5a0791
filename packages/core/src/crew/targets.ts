import { isRefusal, type Refusal } from '../play/refusal.ts'
import { findEnemy } from '../ships/fleet.ts'
import type { Actor } from './action.ts'

export function whyNotEnemy(
  { state, ship }: Actor,
  { target }: { readonly target: string },
): Refusal | undefined {
  const enemy = findEnemy(state, ship, target)
  return isRefusal(enemy) ? enemy : undefined
}
