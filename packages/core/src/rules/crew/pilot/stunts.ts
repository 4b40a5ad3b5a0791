import { signed } from '@aerobrake/events'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { allow, halfSpeed } from '../../../engine/move/helm.ts'
import type { Act, Actor } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { stunt } from '../../combat/stunt.ts'
import { alliesOf } from '../help.ts'

/** A stunt that fails by this much may go worse. */
export const BAD_FAILURE = 5

/** A stunt that only helps other ships of the side. */
export const withAnAlly = {
  ...stunt,
  needs: { what: 'an allied ship', has: ({ state, ship }: Actor) => alliesOf(state, ship).length > 0 },
}

export const failedBadly = ({ margin }: Act<unknown>): boolean => margin <= -BAD_FAILURE

/** Changes AC and TL until the next round starts. */
export function defend(act: Act<unknown>, defense = 0): void {
  if (defense) leaveEffect(act, { kind: 'handling', defense })
}

export const defenseText = (defense: number): string =>
  `The ship also has ${signed(defense)} AC and TL for the round.`

export const flyStraightAtHalfSpeed = (act: Act<unknown>): void => allow(act, { hexes: halfSpeed(act.ship) })

export const stunts = {
  name: stunt.family,

  text: "Every stunt is a push action, and a change that it makes to AC and TL lasts until the next round starts. In a path, `F` is one hex along the stunt's course: after backing off, `FF` is two hexes backwards.",
  rulings: {
    'Half-speed results are maxima':
      'A ship may always fly less than its speed. Only a failed back off forces a move, and not into another ship or at speed 0',
  },
} as const satisfies Rule
