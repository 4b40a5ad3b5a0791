import {
  CLOAKING,
  conceals,
  HIDING,
  type Layer,
  type Ship,
  SIGHTED_IN_GIANTS_SINCE,
  worldOf,
} from '@aerobrake/events'
import { beginEffect, endEffect } from '../../engine/play/effects.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Correction, Rule } from '../../engine/rule/rule.ts'
import { effectOf, isUnder } from '../../engine/ships/effects.ts'

/** A ship that starts hidden has this rule on its effect, so the id belongs to the first state. */
const ID = HIDING

/** The first state applies it, so nothing here asks whether it is in force. */
const SIGHTED_IN_GIANTS: Correction = {
  since: SIGHTED_IN_GIANTS_SINCE,
  before: 'Ships that start in a gas giant are hidden from each other, however close they are.',
  rulings: {
    'A ship that starts in a gas giant has already been found by each enemy in there that has it in sensor range, unless it has `hidden: true`':
      'A sweep there can be too hard to pass, and a chase would never begin',
  },
}

export const stopHiding = (play: Play, ship: Ship, cause?: number): void =>
  endEffect(play, ship, effectOf(ship, 'hidden'), cause)

/** Hides a ship from every other side, even those that had found it. */
export function hideAfresh(play: Play, ship: Ship, cause?: number): void {
  const rule = isUnder(ship, CLOAKING) ? CLOAKING : ID
  stopHiding(play, ship, cause)
  beginEffect(play, ship, { kind: 'hidden', rule, cause, foundBy: [] })
}

/** A gas giant or the ground hides a ship that comes to it, and open sky shows one that leaves them or its cover. */
function comeTo(play: Play, ship: Ship, layer: Layer): void {
  const world = worldOf(play.state)
  const concealed = conceals(layer, world)
  if (concealed && !conceals(ship.layer, world)) hideAfresh(play, ship)
  if (!concealed && isUnder(ship, ID) && !effectOf(ship, 'cover')) stopHiding(play, ship)
}

export const hiding = {
  name: ID,
  beforeMove: (play, ship, { layer }) => comeTo(play, ship, layer),
  onPlaced: comeTo,
  weapons: { onFire: (play, ship) => stopHiding(play, ship) },
  news(event) {
    if (event.type === 'effect-began' && event.effect.kind === 'hidden') return LOGGED.found
    return event.type === 'effect-ended' && event.rule === ID ? LOGGED.outOfHiding : undefined
  },

  text: 'A ship is **hidden** afresh when it gains cover, lands without crashing or enters a gas giant. So is one that starts on the ground or in a gas giant. Other sides can neither see nor target it. It makes no free attacks, area weapons pass it by, and projectiles lose it.',
  rulings: {
    "A find is shared by the finder's side alone, and firing shows the ship to all":
      'Allies talk, and weapons are bright',
    'A found ship stays found until it hides afresh. If landed, it must lift off first':
      'The source denies a detected ship cover until it lifts off',
    'A flying ship with no cover, outside a gas giant, is seen by all, unless it is lying in wait or cloaked':
      'Starship combat has no hiding in open space',
    "A move that would end in a hidden ship's hex stops at the last free hex, and finds it":
      'Two ships cannot share a hex, and a refusal would find it for free',
  },
  corrections: [SIGHTED_IN_GIANTS],
} as const satisfies Rule
