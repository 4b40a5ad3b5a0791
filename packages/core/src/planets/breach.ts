import type { Ship } from '@aerobrake/events'
import { beginEffect, endEffects } from '../play/effects.ts'
import type { Play } from '../play/play.ts'

const LIFE_SUPPORT = { 'minor-breach': 'glitching', 'major-breach': 'wrecked' } as const
type Breach = keyof typeof LIFE_SUPPORT

export const hasBreach = (ship: Ship, breach: Breach): boolean =>
  ship.effects.some(({ rule }) => rule === breach)

/** A breach lies over life support for good: it can be neither patched nor held together. */
export function breachHull(play: Play, ship: Ship, breach: Breach, cause?: number): void {
  if (hasBreach(ship, breach) || hasBreach(ship, 'major-breach')) return
  endEffects(play, ship, ({ rule }) => rule === 'minor-breach', cause)
  beginEffect(play, ship, {
    kind: 'overlay',
    rule: breach,
    cause,
    system: 'lifeSupport',
    condition: LIFE_SUPPORT[breach],
    lasting: true,
  })
}
