import type { Allowance } from '@aerobrake/events'
import { fullMove, halfSpeed, STAY, whyNotItsTurn, whyPinned } from '../movement/helm.ts'
import { effectOf, endEffect } from '../play/effects.ts'
import { refusal } from '../play/refusal.ts'
import { handlingOf } from '../ships/status.ts'
import { tierDc } from '../ships/tier.ts'
import { holderOf, release } from '../weapons/tractor-beam.ts'
import { type ActionOf, type Actor, byOwnTier, type Deed, leaveEffect, only } from './action.ts'

/** A pilot's action comes on the ship's turn, while it is free to move. */
export const atTheHelm = {
  role: 'pilot',
  barred: ({ state, ship }: Actor) => whyNotItsTurn(state, ship) ?? whyPinned(state, ship),
} as const

/** Leaves the movement that `fly` will spend. Under orders a pilot acts twice but moves once, as the later action allows. */
export function allow(deed: Deed<unknown>, allowance: Allowance): void {
  const { play, state, ship } = deed
  const earlier = effectOf(ship, 'allowance')
  endEffect(play, ship, earlier)
  // A ship that has taken cover must stay near the planet, unless it is given no choice.
  const near = allowance.forced ? undefined : (earlier?.allowance.near ?? allowance.near)
  const until = { round: state.round, phase: 'helm' } as const
  leaveEffect(deed, { kind: 'allowance', until, allowance: near ? { ...allowance, near } : allowance })
}

export const flyAsUsual = (deed: Deed<unknown>): void => allow(deed, fullMove(deed.ship))

export const maneuver: ActionOf<'maneuver'> = {
  ...atTheHelm,
  choices: only('maneuver'),
  check: byOwnTier(15),
  succeed(deed) {
    leaveEffect(deed, { kind: 'handling', turnDistance: -1 })
    flyAsUsual(deed)
  },
  fail: flyAsUsual,
}

export const fullPower: ActionOf<'full-power'> = {
  ...atTheHelm,
  push: true,
  costsResolve: true,
  ranks: 6,
  choices: only('full-power'),
  succeed(deed) {
    const { speed, turnDistance } = handlingOf(deed.ship)
    allow(deed, { hexes: Math.floor(1.5 * speed), turnDistance: turnDistance + 2 })
  },
}

export const audaciousGambit: ActionOf<'audacious-gambit'> = {
  ...atTheHelm,
  costsResolve: true,
  ranks: 12,
  choices: only('audacious-gambit'),
  check: byOwnTier(20),
  succeed(deed) {
    const { speed, turnDistance } = handlingOf(deed.ship)
    allow(deed, {
      hexes: speed,
      turnDistance: Math.max(0, turnDistance - 2),
      elusive: true,
      finish: 'any-facing',
    })
  },
  fail: flyAsUsual,
}

export const glide: ActionOf<'glide'> = {
  ...atTheHelm,
  minor: true,
  choices: only('glide'),
  succeed: (deed) =>
    allow(deed, { hexes: halfSpeed(deed.ship), turnDistance: handlingOf(deed.ship).turnDistance + 2 }),
}

export const breakFree: ActionOf<'break-free'> = {
  role: 'pilot',
  barred: ({ state, ship }) =>
    whyNotItsTurn(state, ship) ??
    (holderOf(state, ship) ? undefined : refusal('cannot-act', `Nothing holds ${ship.name}.`)),
  choices: only('break-free'),
  check({ state, ship }) {
    const holder = holderOf(state, ship)
    return holder && { dc: tierDc(15, holder), target: holder }
  },
  succeed(deed) {
    const holder = holderOf(deed.state, deed.ship)
    if (holder) release(deed.play, holder, deed.ship, deed.cause)
    allow(deed, STAY)
  },
  fail: (deed) => allow(deed, STAY),
}
