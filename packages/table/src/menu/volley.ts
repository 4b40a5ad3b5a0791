import type { Action, ShotOption } from '@aerobrake/core'
import { capital, type Ship, type State, shipName } from '@aerobrake/events'
import { weaponLabel } from './words.ts'

/** `Coilgun (4d4) at Raider`. */
export const shotLabel = (state: State, ship: Ship, { weapon, target }: ShotOption): string =>
  `${capital(weaponLabel(ship, weapon))} at ${shipName(state, target)}`

/** A weapon fires once, and a target on the line between two arcs counts as being in only one. */
const clash = (a: ShotOption, b: ShotOption): boolean =>
  a.weapon === b.weapon || (a.target === b.target && (a.arc ?? b.arc) !== (b.arc ?? a.arc))

/** Which of a way's `shots` may still join a volley, and whether it may be fired as it is. */
export function volleyOf(
  { shots: exactly }: Pick<Action, 'shots'>,
  offered: readonly ShotOption[],
  chosen: readonly ShotOption[],
): { readonly open: readonly ShotOption[]; readonly isReady: boolean } {
  const isFull = chosen.length === exactly
  return {
    open: isFull ? [] : offered.filter((shot) => !chosen.some((other) => clash(shot, other))),
    isReady: exactly === undefined ? chosen.length > 0 : isFull,
  }
}
