import type { Arc, Ship } from '@aerobrake/events'
import { defenseAgainst } from '../../engine/attack/defense.ts'
import { CRITICAL_FACE } from '../../engine/attack/hits.ts'
import { gunnerOnWatch } from '../../engine/attack/mounts.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { dealDamage } from '../../engine/damage/damage.ts'
import { arcsToward } from '../../engine/hex/arcs.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isAfloat, isHiddenFrom } from '../../engine/ships/fleet.ts'
import { tableOf } from '../text.ts'

const ID = 'spines'
const DAMAGE = 'spines-damage'
const DIE = 4
/** How many dice each mark rolls. */
const DICE: Readonly<Record<string, number>> = { 1: 1, 2: 3, 3: 5, 4: 8, 5: 12, creature: 1 }

function stab(play: Play, ship: Ship, attacker: Ship, quadrant: Arc) {
  const gunner = gunnerOnWatch(ship)
  if (!gunner || !ship.orders.freeAttack || isHiddenFrom(ship.side, attacker)) return undefined
  const incoming = { from: ship, weapon: {}, defense: 'ac', quadrants: [quadrant] } as const
  const dc = defenseAgainst(play.rules, attacker, incoming)
  return rollCheck(play, {
    rule: ID,
    ship,
    crew: gunner,
    skill: 'gunnery',
    dc,
    target: attacker,
    unaided: true,
  })
}

/** Lets a ship's spines, if it has any, strike back at one that has touched it. */
export function bristle(play: Play, ship: Ship, attacker: Ship, quadrant: Arc): void {
  const { spines } = ship.stats
  if (!spines || !isAfloat(attacker)) return
  const check = spines === 'creature' ? undefined : stab(play, ship, attacker, quadrant)
  if (spines !== 'creature' && !check?.success) return
  const damage = rollDice(play, { rule: DAMAGE, cause: check?.roll, ship, count: DICE[spines], sides: DIE })
  dealDamage(play, attacker, {
    rule: ID,
    cause: damage.roll,
    by: ship.id,
    amount: damage.total,
    quadrant,
    meetsThreshold: true,
    critical: check?.faces[0] === CRITICAL_FACE,
  })
}

export const spines = {
  name: ID,
  weapons: {
    onHit(play, { ship, target, weapon }) {
      if (weapon.melee) bristle(play, target, ship, arcsToward(ship, target.position)[0] ?? 'forward')
    },
  },
  facts: ({ stats: { spines } }) => (spines ? [`Spines, ${DICE[spines]}d${DIE}`] : []),

  source: 'Alien Archive 4, p. 135',
  text: "A ship with a mark in `spines` makes a free attack on one that rams it or hits it with a melee weapon, from any arc. A creature's own, `spines: creature`, need no roll.",
  details: [tableOf(['`spines`', 'Damage'], DICE, (count) => [`${count}d${DIE}`])],
  rulings: {
    'They answer a hit, and strike the quadrant that faces them': 'A miss does not touch them',
    'The attack needs a gunner, and the standing order `freeAttack` can forbid it': 'It is a free attack',
  },
  rolls: {
    [ID]: {
      check: 'other',
      secrecy: { dc: 'defenses', seenByTarget: true },
      skill: 'gunnery',
      tell: ({ ship, target }) => `${ship}'s spines stab at ${target}`,
      against: () => 'AC',
      results: () => ['hit', 'miss'],
    },
    [DAMAGE]: { tell: ({ ship }) => `${ship}'s spines tear at the attacker` },
  },
} as const satisfies Rule
