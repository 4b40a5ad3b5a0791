import {
  type Arc,
  type CriticalRow,
  counted,
  type Ship,
  type System,
  sizeClass,
  type Weapon,
} from '@aerobrake/events'
import { callForPiloting } from '../checks/called-check.ts'
import { pickSystem } from '../combat/criticals.ts'
import { beginEffect, endEffects, note, roundEnd } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { rollDice } from '../play/roll.ts'
import { isActive } from '../ships/fleet.ts'
import { asRolled } from '../ships/status.ts'
import { tierDc } from '../ships/tier.ts'

const FORTITUDE_DC = { low: 13, medium: 17, high: 22, severe: 30 }

/** A hit as it lands. */
interface Strike {
  readonly ship: Ship
  readonly target: Ship
  readonly weapon: Weapon
  readonly quadrant: Arc
  /** The struck quadrant had shields up. */
  readonly shielded: boolean
  readonly cause?: number
  readonly critical?: boolean
  readonly aimedAt?: CriticalRow
}

const rollRounds = (play: Play, ship: Ship, rule: string, cause?: number) =>
  rollDice(play, { rule, cause, ship, sides: 4 })

/** Scrambles a system, or on a critical two different ones. */
function emp(play: Play, { target, shielded, cause, critical, aimedAt }: Strike): void {
  if (shielded) {
    note(play, target, { rule: 'emp', cause }, 'The shields block the pulse')
    return
  }
  let spared: System | undefined
  for (const row of critical ? [aimedAt, undefined] : [undefined]) {
    const origin = { rule: 'emp-system', cause }
    const { picked: system, cause: systemRoll } = pickSystem(play, target, origin, { aimedAt: row, spared })
    if (!system) continue
    spared = system
    const rounds = rollRounds(play, target, 'emp-duration', systemRoll)
    beginEffect(play, target, {
      kind: 'scramble',
      rule: 'emp',
      cause: rounds.roll,
      until: roundEnd(play.state, rounds.total),
      system,
    })
  }
}

function irradiate(play: Play, { target, weapon: { irradiate: level = 'low' }, cause }: Strike): void {
  const rounds = rollRounds(play, target, 'irradiate-duration', cause)
  play.emit({
    type: 'crew-exposed',
    rule: 'irradiate',
    cause: rounds.roll,
    ship: target.id,
    crew: target.crew.filter((member) => !member.protected).map(({ id }) => id),
    to: `${level} radiation for ${counted(rounds.total, 'round')} (Fortitude DC ${FORTITUDE_DC[level]})`,
  })
}

function tractorBeam(play: Play, { ship, target, weapon, cause }: Strike): void {
  if (!isActive(ship) || sizeClass(target.stats.size) > sizeClass(ship.stats.size)) return
  beginEffect(play, ship, { kind: 'mark', rule: 'tractor-beam', cause, target: target.id, weapon: weapon.id })
}

/** A second vortex does not stack: whichever would last longer counts. */
function vortex(play: Play, { target, quadrant, shielded, cause }: Strike): void {
  const rounds = rollRounds(play, target, 'vortex-duration', cause)
  const later = roundEnd(play.state, rounds.total)
  if (!target.effects.some(({ rule, until }) => rule === 'vortex' && until && until.round >= later.round)) {
    endEffects(play, target, ({ rule }) => rule === 'vortex', rounds.roll)
    const slowing = { rule: 'vortex', cause: rounds.roll, until: later }
    const steps = target.stats.maneuverability === 'clumsy' ? 0 : 1
    beginEffect(play, target, { kind: 'handling', ...slowing, halfSpeed: true, turnDistance: steps })
    if (steps)
      beginEffect(play, target, { kind: 'bonus', ...slowing, value: -steps, on: { skill: 'piloting' } })
  }
  if (!shielded) return
  const check = callForPiloting(play, target, { rule: 'vortex', dc: tierDc(15, target), cause })
  if (check.success) return
  const shields = { ...target.shields, [asRolled(target, quadrant)]: 0 }
  play.emit({ type: 'ship-changed', rule: 'vortex', cause: check.roll, ship: target.id, set: { shields } })
}

/** The weapon properties that do something more when a hit lands. */
export const ON_HIT = [
  { property: 'emp', strike: emp },
  { property: 'irradiate', strike: irradiate },
  { property: 'tractorBeam', strike: tractorBeam },
  { property: 'vortex', strike: vortex },
] as const
