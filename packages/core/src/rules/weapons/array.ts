import type { Ship } from '@aerobrake/events'
import { aimAt, whyOutOfSight } from '../../engine/attack/aim.ts'
import { gunneryCheck } from '../../engine/attack/attack.ts'
import { bearingOn, nearestFirst } from '../../engine/attack/bearing.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { arcsToward } from '../../engine/hex/arcs.ts'
import type { Play, Situation } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Aim, Attack, Struck } from '../../engine/rule/weapon.ts'

const ID = 'array'
const PENALTY = -4

function wholeArc({ state, rules }: Situation, ship: Ship, named: Aim): Aim[] {
  return nearestFirst(state, ship).flatMap((other) => {
    if (other === named.target) return [named]
    const bearing = bearingOn(rules, ship, other)
    const bystander = aimAt(rules, named.weapon, bearing)
    if (typeof bystander === 'string' || whyOutOfSight({ state, rules }, ship, bystander)) return []
    return bearing.arcs.includes(named.arc) ? [bystander] : []
  })
}

function fireOnEach(play: Play, attack: Attack, named: Aim): Struck[] {
  return wholeArc(play, attack.ship, named).flatMap((aim) => {
    const check = gunneryCheck(play.rules, attack, aim)
    const roll = rollCheck(play, aim === named ? check : { ...check, computer: false, incidental: true })
    return roll.success ? [{ roll, ...aim }] : []
  })
}

export const array = {
  name: ID,
  properties: [
    {
      key: 'array',
      modifier: { source: ID, value: PENALTY },
      strikes: fireOnEach,
      endangers: (ship, _, target, other) =>
        arcsToward(ship, other).some((arc) => arcsToward(ship, target).includes(arc)),
    },
  ],

  text: `It makes a check at ${PENALTY} against every ship in the arc, allies too, nearest first. One damage roll serves all.`,
  rulings: {
    'A computer bonus, or another that lasts one check, helps against the named target only':
      'One use is one check',
  },
  words: { [ID]: { origin: () => 'an array fires on a whole arc' } },
} as const satisfies Rule
