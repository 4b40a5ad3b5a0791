import { type EffectOf, type Ship, shipName, sizeClass } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { theWeapon } from '../../engine/attack/mounts.ts'
import { distance } from '../../engine/hex/geometry.ts'
import { beginEffect, endEffects } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isUnder, markOf } from '../../engine/ships/effects.ts'
import { isActive, isAfloat, isHiddenFrom, isOffMap } from '../../engine/ships/fleet.ts'
import { helmOrder } from '../encounter/helm-order.ts'
import { isFalling } from '../planets/falling.ts'
import { MELEE_REACH } from '../weapons/melee.ts'
import { CREATURE, CREATURE_SOURCE } from './creature.ts'
import { abilityOf } from './critical-tables.ts'

const ID = 'hold'
const HELD = 'held'
const PENALTY = -2
const ONE_SIDED_UP_TO = 'large'

/** The mark of a creature that holds a ship. Its target is that ship. */
export const gripOf = (ship: Ship): EffectOf<'mark'> | undefined => markOf(ship, ID)
/** The mark of a ship that is held. Its target is the creature. */
export const gripOn = (ship: Ship): EffectOf<'mark'> | undefined => markOf(ship, HELD)
const eitherGrip = (ship: Ship) => gripOf(ship) ?? gripOn(ship)

/** Whether a melee hit is one with which a creature holds or swallows. Those that land together may have killed it. */
export const isBite = ({ ship, weapon, target }: Strike): boolean =>
  weapon.id === (ship.stats.creature?.hold?.weapon ?? weapon.id) && isInReach(ship, target)

const isInReach = (ship: Ship, prey: Ship): boolean =>
  isActive(ship) &&
  !isOffMap(ship) &&
  !isOffMap(prey) &&
  distance(ship.position, prey.position) <= MELEE_REACH

function seize(play: Play, strike: Strike, hullLost: number): void {
  const {
    ship,
    target,
    shielded,
    hit: { cause },
  } = strike
  const grip = abilityOf(ship, ID)
  if (!grip || !isBite(strike) || eitherGrip(ship) || eitherGrip(target)) return
  const { oneSided } = grip
  // Shields lose points to a hit that they stop, and deflectors lose nothing.
  const isDamaged = hullLost > 0 || (shielded && !target.stats.deflectors && !oneSided)
  if (!isDamaged || sizeClass(target.stats.size) > sizeClass(oneSided ? ONE_SIDED_UP_TO : ship.stats.size))
    return

  beginEffect(play, ship, { kind: 'mark', rule: ID, cause, target: target.id })
  beginEffect(play, target, { kind: 'mark', rule: HELD, cause, target: ship.id })
  for (const each of oneSided ? [target] : [ship, target]) {
    beginEffect(play, each, { kind: 'handling', rule: ID, cause, defense: PENALTY })
    if (!oneSided)
      beginEffect(play, each, {
        kind: 'bonus',
        rule: ID,
        cause,
        value: PENALTY,
        on: { rule: helmOrder.name },
      })
  }
}

/** Ends the hold that a ship is in, at either end of it. */
export function endHold(play: Play, ship: Ship, cause?: number): void {
  const other = play.state.ships[eitherGrip(ship)?.target ?? '']
  for (const each of other ? [ship, other] : [ship])
    endEffects(play, each, ({ rule }) => rule === ID || rule === HELD, cause)
}

function checkGrip(play: Play, ship: Ship): void {
  const { state } = play
  const prey = state.ships[gripOf(ship)?.target ?? '']
  if (!prey) return
  const isKept =
    abilityOf(ship, ID) && isInReach(ship, prey) && !isHiddenFrom(ship.side, prey) && !isFalling(state, prey)
  if (!isKept) endHold(play, ship)
}

export const hold = {
  name: ID,
  systems: [
    { key: CREATURE, step: 'helm-start', affect: checkGrip },
    { key: CREATURE, step: 'gunnery-start', affect: checkGrip },
  ],
  actions: [
    action({
      type: 'let-go',
      summary: 'Let go of the ship that is held, at no action.',
      role: 'pilot',
      free: true,
      needs: { what: 'a ship in its hold', has: ({ ship }) => isUnder(ship, ID) && !gripOn(ship) },
      choices: noChoice,
      succeed: ({ play, ship }) => endHold(play, ship),
      tell: () => 'lets go',
    }),
  ],
  weapons: {
    whyNotReady: (ship, weapon) =>
      ship.stats.creature?.hold?.loses?.includes(weapon.id) && gripOf(ship)
        ? refusal('cannot-act', `${theWeapon(ship, weapon)} cannot be used while a ship is held.`)
        : undefined,
  },
  properties: [{ key: 'melee', onHit: seize }],
  pins: (state, ship) =>
    eitherGrip(ship) &&
    refusal(
      'cannot-act',
      `${shipName(state, ship.id)} is ${gripOn(ship) ? 'held by a creature' : 'holding a ship'}.`,
    ),
  onPutOut(play, ship, cause) {
    if (gripOf(ship) || !isAfloat(ship)) endHold(play, ship, cause)
  },
  onRemoved(play, ship) {
    if (!eitherGrip(ship)) endHold(play, ship)
  },
  holding: (ship) => [gripOf(ship)?.target ?? []].flat(),

  source: CREATURE_SOURCE,
  text: `With \`creature.hold\`, a melee hit that damages a ship of the creature's size or smaller holds it. Neither can then move or turn, and both take ${PENALTY} on AC, TL and the helm order. The creature cannot use the weapons that it \`loses\`. A \`oneSided\` hold needs hull damage and a Large or smaller ship, and its only penalty is to that ship's AC and TL.`,
  rulings: {
    'Damage to shields is enough, and the ship must be adjacent': 'Only the one-sided form asks for the hull',
    'A ship is in one hold at a time, and the creature may `let-go` on its turn':
      'It has one mouth, and its own will',
    'It ends when the creature is put out of action, or the ship is destroyed, moved out of reach, hidden or falling':
      'Nothing is left to hold, or to hold with',
  },
  words: {
    [ID]: {
      origin: () => 'a creature has hold of a ship',
      mark: ({ ship, target }) => `${ship} takes hold of ${target}`,
      end: ({ ship, target }, { kind }) => (kind === 'mark' ? `${ship}'s hold on ${target} ends` : undefined),
    },
    // A side is not shown the creature's own mark, which says who has hold.
    [HELD]: {
      mark: ({ state, ship, target }) => `${ship} is held fast${state.seat ? ` by ${target}` : ''}`,
      end: ({ ship }) => `${ship} is no longer held`,
    },
  },
} as const satisfies Rule
