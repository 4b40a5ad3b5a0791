import type { Ship } from '@aerobrake/events'
import { rollCheck } from '../check/check.ts'
import { arcsToward } from '../hex/arcs.ts'
import { spend } from '../play/effects.ts'
import { systemsOf } from '../play/systems.ts'
import type { Check } from '../rule/check.ts'
import { ENGINE, type Play } from '../rule/play.ts'
import type { Rulebook } from '../rule/rulebook.ts'
import type { Aim, Attack, Struck } from '../rule/weapon.ts'
import { arcItem } from './bearing.ts'
import { defenseAgainst } from './defense.ts'
import { isEvaded, rollDamage, scoreHit } from './hits.ts'
import { firedItem, pullTrigger } from './mounts.ts'

export function gunneryCheck(
  rules: Rulebook,
  { ship, gunner, fixedBonus, action, penalty, computer, unaided }: Attack,
  aim: Pick<Aim, 'weapon' | 'target' | 'modifiers'> & Partial<Pick<Aim, 'quadrants'>>,
): Check {
  const { weapon, target, quadrants = arcsToward(target, ship.position) } = aim
  const profile = rules.weapon(weapon)
  const modifiers = [...aim.modifiers]
  if (penalty) modifiers.push(penalty)
  for (const modifier of profile.modifiers) modifiers.push(modifier)
  if (gunner) for (const handledBy of profile.handledBy) modifiers.push(handledBy(gunner))
  return {
    rule: ENGINE.attack,
    ship,
    crew: gunner,
    skill: 'gunnery',
    dc: defenseAgainst(rules, target, { from: ship, weapon, defense: profile.defense, quadrants }),
    action,
    systems: systemsOf(weapon),
    target,
    weapon: weapon.id,
    modifiers,
    fixedBonus,
    computer,
    unaided,
    unaidedBy: profile.unaidedBy,
  }
}

/** Uses up a weapon's shot for the round. */
export function discharge(play: Play, ship: Ship, { weapon, target, arc, settlesArc }: Aim): void {
  spend(play, ship, firedItem(weapon), ENGINE.attack)
  if (settlesArc) spend(play, ship, arcItem(target, arc), ENGINE.attack)
  pullTrigger(play, ship, weapon)
}

/** Fires one weapon in the gunnery phase. */
export function fire(play: Play, attack: Attack, aim: Aim): void {
  discharge(play, attack.ship, aim)
  const { strikes = strikeOne, delivers = scoreAll } = play.rules.weapon(aim.weapon)
  delivers(play, attack, strikes(play, attack, aim))
}

function strikeOne(play: Play, attack: Attack, aim: Aim): Struck[] {
  const roll = rollCheck(play, gunneryCheck(play.rules, attack, aim))
  return roll.success ? [{ roll, ...aim }] : []
}

/** One damage roll serves every ship hit. */
export function scoreAll(play: Play, { ship, precise, unaided }: Attack, struck: readonly Struck[]): void {
  const hits = struck.filter(({ target, roll }) => !isEvaded(play, ship, target, roll))
  const damage = hits[0] && rollDamage(play, ship, hits[0].weapon, hits[0].roll, { unaided })
  for (const { quadrants, weapon, target, roll } of hits)
    scoreHit(play, ship, { quadrants, weapon: weapon.id, target: target.id, damage, precise }, roll)
}
