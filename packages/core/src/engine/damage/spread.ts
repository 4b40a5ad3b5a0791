import type { Arc, Ship } from '@aerobrake/events'
import type { Blow } from '../rule/damage.ts'
import type { Play } from '../rule/play.ts'
import { type Dealt, dealShared } from './damage.ts'

const CLOCKWISE: readonly Arc[] = ['forward', 'starboard', 'aft', 'port']

/** A quarter to each quadrant. Spare points go forward and then clockwise, one each. */
export const spreadOf = (amount: number): (readonly [Arc, number])[] =>
  CLOCKWISE.map((arc, index) => [arc, Math.floor(amount / 4) + Number(index < amount % 4)])

/** Deals one blow to all four quadrants. The Damage Threshold is tested once, on the sum that passes their shields. */
export const dealSpread = (play: Play, ship: Ship, blow: Omit<Blow, 'quadrant'>): Dealt =>
  dealShared(play, ship, blow, { spread: true }, (amount) => Object.fromEntries(spreadOf(amount)))
