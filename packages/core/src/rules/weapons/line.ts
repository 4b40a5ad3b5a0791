import { counted, type Hex, type Ship, sameHex, type Weapon } from '@aerobrake/events'
import { canTarget, whyOutOfSight } from '../../engine/attack/aim.ts'
import { gunneryCheck } from '../../engine/attack/attack.ts'
import { nearestFirst } from '../../engine/attack/bearing.ts'
import { defenseAgainst } from '../../engine/attack/defense.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { arcsToward } from '../../engine/hex/arcs.ts'
import { line } from '../../engine/hex/geometry.ts'
import { note } from '../../engine/play/effects.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Aim, Attack, Hit, Struck } from '../../engine/rule/weapon.ts'
import { shipOf } from '../../engine/ships/fleet.ts'
import { incrementOf } from '../../engine/ships/range.ts'

import { MELEE_REACH } from './melee.ts'

const ID = 'line'
const INCREMENTS = 1

const isOnBeam = (ship: Ship, weapon: Weapon, target: Hex, other: Hex): boolean =>
  line(ship.position, target, weapon.melee ? MELEE_REACH : INCREMENTS * incrementOf(ship, weapon)).some(
    (hex) => sameHex(hex, other),
  )

function fireAlong(play: Play, attack: Attack, aim: Aim): Struck[] {
  const { state, rules } = play
  const { ship } = attack
  const { weapon } = aim
  const { defense } = rules.weapon(weapon)
  const roll = rollCheck(play, gunneryCheck(rules, attack, aim))
  if (roll.automatic) return []
  return nearestFirst(state, ship).flatMap((target) => {
    if (target === aim.target) return roll.success ? [{ roll, ...aim }] : []
    if (!canTarget(rules, weapon, target) || !isOnBeam(ship, weapon, aim.target.position, target.position))
      return []
    if (whyOutOfSight(play, ship, { weapon, target, close: false })) return []
    const quadrants = arcsToward(target, ship.position)
    const hit = roll.total >= defenseAgainst(rules, target, { from: ship, weapon, defense, quadrants })
    note(play, ship, { rule: ID, cause: roll.roll }, LOGGED.beamMeets(target, hit))
    return hit ? [{ ...aim, target, quadrants, roll }] : []
  })
}

function stopsShort(play: Play, ship: Ship, { cause, target }: Hit, negated: readonly Hit[]): boolean {
  const stopped = negated.some((earlier) => earlier.cause === cause)
  if (stopped) note(play, ship, { rule: ID, cause }, LOGGED.beamStops(shipOf(play.state, target)))
  return stopped
}

export const lineWeapons = {
  name: ID,
  properties: [
    { key: 'line', increments: INCREMENTS, strikes: fireAlong, cancels: stopsShort, endangers: isOnBeam },
  ],

  text: `It reaches ${counted(INCREMENTS, 'range increment')}. One check is compared with the AC of each ship on the line, and one damage roll serves all. The beam stops at a ship whose Damage Threshold negates it.`,
  rulings: {
    'A line that runs between two hexes keeps to one side, always the same': 'A beam is one hex wide',
    'A weapon that is also an array fires as a line': 'One shot cannot be both',
    'A tracking weapon compares its check with each TL, and sends a projectile at each ship that it would hit':
      'Any weapon can be upgraded to a line, and a tracking array works so',
  },
} as const satisfies Rule
