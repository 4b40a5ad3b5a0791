import { type Roll, type Ship, shipName, type Weapon } from '@aerobrake/events'
import { aimAt } from '../../engine/attack/aim.ts'
import { gunneryCheck, scoreAll } from '../../engine/attack/attack.ts'
import { bearingOn, nearestFirst } from '../../engine/attack/bearing.ts'
import { defenseAgainst } from '../../engine/attack/defense.ts'
import { firedItem, gunnerOnWatch, pullTrigger, workingWeapons } from '../../engine/attack/mounts.ts'
import { callForCheck } from '../../engine/check/called-check.ts'
import { rollCheck } from '../../engine/check/check.ts'

import { distance } from '../../engine/hex/geometry.ts'
import { inHexes } from '../../engine/move/path.ts'
import { beginEffect, note, roundEnd, spend } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { systemsOf } from '../../engine/play/systems.ts'
import { ENGINE, type Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Aim, Attack, Struck } from '../../engine/rule/weapon.ts'
import { marksOf } from '../../engine/ships/effects.ts'

const ID = 'flak-area'
const SCREEN = 'flak-screen'
const REACH = 1
const AGAINST_PROJECTILES = { bonus: 5, dc: 10 }

/** Leaves a cloud for the round, and gives the ships that it catches, other than the one aimed at. */
function burst(play: Play, ship: Ship, weapon: Weapon, roll: Roll, named?: Ship): Struck[] {
  const { state, rules } = play
  const origin = { rule: ID, cause: roll.roll }
  if (roll.automatic) return []
  beginEffect(play, ship, { kind: 'mark', ...origin, until: roundEnd(state), value: roll.total })
  return nearestFirst(state, ship).flatMap((target) => {
    const aim = aimAt(rules, weapon, bearingOn(rules, ship, target))
    if (target === named || typeof aim === 'string') return []
    if (
      roll.total <
      defenseAgainst(rules, target, { from: ship, weapon, defense: 'ac', quadrants: aim.quadrants })
    )
      return []
    note(play, ship, origin, target.id)
    return { ...aim, roll }
  })
}

function fireAllRound(play: Play, attack: Attack, aim: Aim): Struck[] {
  const roll = rollCheck(play, gunneryCheck(play.rules, attack, aim))
  const others = burst(play, attack.ship, aim.weapon, roll, aim.target)
  return roll.success ? [{ roll, ...aim }, ...others] : others
}

function fireAtProjectile(play: Play, ship: Ship, cause: number): void {
  const gunner = gunnerOnWatch(ship)
  const weapon = workingWeapons(play.rules, ship).find(
    (each) => each.flakArea && !ship.spent.includes(firedItem(each)),
  )
  if (!gunner || !weapon || !ship.orders.pointDefense) return
  spend(play, ship, firedItem(weapon), ID)
  pullTrigger(play, ship, weapon)
  const roll = callForCheck(play, {
    rule: ID,
    cause,
    ship,
    crew: gunner,
    skill: 'gunnery',
    systems: systemsOf(weapon),
    weapon: weapon.id,
  })
  scoreAll(play, { ship, gunner, action: undefined }, burst(play, ship, weapon, roll))
}

export const flakArea = {
  name: ID,
  properties: [
    {
      key: 'flakArea',
      reach: REACH,
      strikes: fireAllRound,
      endangers: (ship, _weapon, _target, other) => distance(ship.position, other) <= REACH,
    },
  ],
  intercepts(play, ship, { speed, check: { rule, roll: cause } }) {
    // Point weapons also get a shot at a mine, which is no projectile.
    if (rule !== ENGINE.attack || !ship.stats.weapons.some(({ flakArea }) => flakArea)) return false
    if (marksOf(ship, ID).length === 0) fireAtProjectile(play, ship, cause)
    const totals = marksOf(ship, ID).flatMap(({ value }) => value ?? [])
    if (totals.length === 0) return false
    const { bonus, dc } = AGAINST_PROJECTILES
    const modifiers = [
      { source: ID, value: Math.max(...totals) },
      { source: SCREEN, value: bonus },
    ]
    return (
      rollDice(play, {
        rule: SCREEN,
        cause,
        ship,
        sides: 20,
        count: 0,
        skill: 'gunnery',
        modifiers,
        dc: dc + speed,
      }).success === true
    )
  },

  source: 'Adventure Path 20, p. 49',
  text: `A \`flakArea\` turret makes one check against the AC of every ship within ${inHexes(REACH)}, allies too. That check also guards against projectiles for the round.`,
  rolls: {
    [ID]: {
      rulings: {
        'If a projectile arrives before it has fired, it fires then, as its one shot of the round. That needs a gunner aboard and the standing order `pointDefense`':
          'Projectiles arrive before gunners act',
      },
      check: 'called',
      tell: ({ ship, weapon }) => `${ship} fires its ${weapon} as a projectile closes`,
      part: 'interlude',
    },
    [SCREEN]: {
      text: `The round's flak check + ${AGAINST_PROJECTILES.bonus} destroys each arriving projectile if it reaches ${AGAINST_PROJECTILES.dc} + the projectile's speed.`,
      // The DC would give away the speed of an enemy's projectile.
      secrecy: { dc: 'never' },
      tell: ({ ship }) => `The projectile flies into ${ship}'s flak`,
      results: () => ['shot down', 'it gets through'],
      part: 'interlude',
    },
  },
  words: {
    [ID]: {
      origin: () => "this round's check with the flak",
      note: ({ state }, caught) => `The flak catches ${shipName(state, caught)}`,
    },
    [SCREEN]: { origin: () => 'flak against a projectile' },
  },
} as const satisfies Rule
