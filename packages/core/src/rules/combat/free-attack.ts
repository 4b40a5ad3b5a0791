import type { Allowance, Ship, Weapon } from '@aerobrake/events'
import { canTarget } from '../../engine/attack/aim.ts'
import { gunneryCheck } from '../../engine/attack/attack.ts'
import { CRITICAL_FACE, isEvaded, landHit, rollDamage } from '../../engine/attack/hits.ts'
import { gunnerOnWatch, pullTrigger, workingWeapons } from '../../engine/attack/mounts.ts'
import { ordersComputer } from '../../engine/check/called-check.ts'
import { rollCheck } from '../../engine/check/check.ts'
import { ENGINE, type Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Rulebook } from '../../engine/rule/rulebook.ts'
import type { Attack } from '../../engine/rule/weapon.ts'
import { isActive, isAfloat, isHiddenFrom } from '../../engine/ships/fleet.ts'

const staysOut = ({ effects }: Ship): boolean =>
  effects.some((effect) => effect.kind === 'handling' && effect.noFreeAttacks)

/** A pilot is told this, so it leaves out what only the other ship knows. */
const provokes = (mover: Ship, { elusive, flyby, ram }: Allowance, other: Ship): boolean =>
  other.side !== mover.side &&
  isActive(other) &&
  !elusive &&
  (flyby?.target ?? ram) !== other.id &&
  !staysOut(mover)

/** The weapon that the standing orders name, or else the hardest hitter that does not run out of shots. */
function chooseWeapon(rules: Rulebook, ship: Ship, mover: Ship): Weapon | undefined {
  const { freeAttack: order } = ship.orders
  return workingWeapons(rules, ship)
    .filter((weapon) => (order === true ? weapon.limitedFire === undefined : weapon.id === order))
    .filter((weapon) => !weapon.tracking && !rules.weapon(weapon).firedBy && canTarget(rules, weapon, mover))
    .sort((a, b) => rules.weapon(b).meanDamage - rules.weapon(a).meanDamage)[0]
}

function fireOn(play: Play, ship: Ship, mover: Ship): void {
  const gunner = gunnerOnWatch(ship)
  const weapon = chooseWeapon(play.rules, ship, mover)
  if (!gunner || !weapon || !isAfloat(mover) || isHiddenFrom(ship.side, mover)) return

  const computer = ordersComputer(ship, ENGINE.attack)
  const attack: Attack = { ship, gunner, action: { role: 'gunner' }, computer, unaided: true }
  pullTrigger(play, ship, weapon)
  const quadrants = ['aft'] as const
  const check = rollCheck(
    play,
    gunneryCheck(play.rules, attack, { weapon, target: mover, modifiers: [], quadrants }),
  )
  if (!check.success || isEvaded(play, ship, mover, check)) return
  landHit(play, ship, {
    cause: check.roll,
    weapon: weapon.id,
    target: mover.id,
    quadrants,
    damage: rollDamage(play, ship, weapon, check, { unaided: true }),
    critical: check.faces[0] === CRITICAL_FACE,
  })
}

export const freeAttack = {
  name: 'free-attack',
  provokes,
  onCrossing(play, mover, { enemy, allowance }) {
    if (provokes(mover, allowance, enemy) && !staysOut(enemy)) fireOn(play, enemy, mover)
  },

  text: "An enemy whose hex is crossed fires one direct-fire weapon, from any arc, at the mover's aft quadrant. It needs a gunner, costs no action, and leaves the weapon free for the gunnery phase. No other crew action helps it.",
  details: [
    'The best gunner fires the weapon with the highest mean damage that has unlimited shots, unless the standing order `freeAttack` names another or is `false`.',
  ],
  rulings: {
    'A coasting ship provokes': 'It crosses the hex all the same',
    'It lands at once, after the whole move. A ship crossed twice fires once':
      'The helm phase has no moment for damage to wait for',
    'An array or a line strikes only the mover, and an array keeps its penalty':
      'The two share a hex, so there is no arc or line',
  },
  why: ({ state, ship }, { rule }) =>
    rule === ENGINE.attack && state.phase === 'helm'
      ? `An enemy crossed ${ship}'s hex, which gave it a free attack.`
      : undefined,
} as const satisfies Rule
