import { type CrewMember, type Modifier, type Roll, type Ship, type State, sameHex } from '@aerobrake/events'
import { rollCheck } from '../checks/check.ts'
import { arcsToward } from '../hex/arcs.ts'
import { distance, line } from '../hex/geometry.ts'
import { note, spend } from '../play/effects.ts'
import type { Check, Play } from '../play/play.ts'
import { shipsSeenBy } from '../ships/fleet.ts'
import { handlingOf } from '../ships/status.ts'
import { systemsOf } from '../ships/systems.ts'
import { type Aim, canTarget, lay, reachOf } from './aim.ts'
import { arcItem, bearingOn } from './bearing.ts'
import { rollDamage, scoreHit, slipsAway } from './hits.ts'
import { firedItem, pullTrigger } from './mounts.ts'
import { launchProjectile } from './projectiles.ts'

const ARRAY: Modifier = { source: 'array', value: -4 }

/** Who fires, and under which action. */
export interface Attack {
  readonly ship: Ship
  readonly gunner: CrewMember
  readonly action: Check['action']
  readonly penalty?: Modifier
  readonly precise?: boolean
  readonly computer?: boolean
  /** A free attack, which other crew actions do not help. */
  readonly unaided?: boolean
}

export function gunneryCheck(
  attack: Attack,
  { weapon, target, modifiers: ofAim }: Pick<Aim, 'weapon' | 'target' | 'modifiers'>,
): Check {
  const { ship, gunner, action, penalty, computer, unaided } = attack
  const { ac, tl } = handlingOf(target)
  const modifiers = [...ofAim]
  if (penalty) modifiers.push(penalty)
  if (weapon.array) modifiers.push(ARRAY)
  return {
    rule: 'gunnery',
    ship,
    crew: gunner,
    skill: 'gunnery',
    dc: weapon.tracking ? tl : ac,
    action,
    systems: systemsOf(weapon),
    target,
    weapon: weapon.id,
    modifiers,
    computer,
    unaided,
  }
}

/** Fires one weapon in the gunnery phase. */
export function fire(play: Play, attack: Attack, aim: Aim): void {
  const { ship, gunner, precise } = attack
  const { weapon } = aim
  spend(play, ship, firedItem(weapon), 'gunnery')
  if (aim.settlesArc) spend(play, ship, arcItem(aim.target, aim.arc), 'gunnery')
  pullTrigger(play, ship, weapon)

  const struck = weapon.line ? fireLine(play, attack, aim) : fireAtEach(play, attack, aim)
  const hits = struck.filter(({ target, roll }) => weapon.tracking || !slipsAway(play, ship, target, roll))
  const [first] = hits
  if (!first) return
  // One damage roll serves every ship hit. A lone projectile rolls its own when it arrives.
  const damage = weapon.tracking && !weapon.array ? undefined : rollDamage(play, ship, weapon, first.roll)
  for (const hit of hits) {
    const blow = { weapon: weapon.id, target: hit.target.id, damage, precise }
    if (weapon.tracking) launchProjectile(play, ship, { gunner: gunner.id, ...blow }, hit, hit.roll)
    else scoreHit(play, ship, { quadrants: hit.quadrants, ...blow }, hit.roll)
  }
}

/** A ship that was hit, and the check that hit it. */
type Struck = Aim & { readonly roll: Roll }

/** A computer bonus, or any other that lasts one check, helps against the named target only. */
function fireAtEach(play: Play, attack: Attack, named: Aim): Struck[] {
  const aims = named.weapon.array ? wholeArc(play.state, attack.ship, named) : [named]
  return aims.flatMap((aim) => {
    const check = gunneryCheck(attack, aim)
    const roll = rollCheck(play, aim === named ? check : { ...check, computer: false, incidental: true })
    return roll.success ? [{ roll, ...aim }] : []
  })
}

/** The other ships that one can see, friend or foe. */
const nearestFirst = (state: State, from: Ship): Ship[] =>
  shipsSeenBy(state, from.side)
    .filter((ship) => ship !== from)
    .sort((a, b) => distance(from.position, a.position) - distance(from.position, b.position))

/** An array fires on every ship in the arc. */
function wholeArc(state: State, ship: Ship, aim: Aim): Aim[] {
  return nearestFirst(state, ship).flatMap((other) => {
    if (other === aim.target) return [aim]
    const bearing = bearingOn(ship, other)
    const bystander = lay(aim.weapon, bearing)
    return typeof bystander !== 'string' && bearing.arcs.includes(aim.arc) ? [bystander] : []
  })
}

/** One check is compared with the AC of every ship on the line. */
function fireLine(play: Play, attack: Attack, aim: Aim): Struck[] {
  const { ship } = attack
  const roll = rollCheck(play, gunneryCheck(attack, aim))
  if (roll.automatic) return []
  const beam = line(ship.position, aim.target.position, reachOf(aim.weapon))
  return nearestFirst(play.state, ship).flatMap((target) => {
    if (target === aim.target) return roll.success ? [{ roll, ...aim }] : []
    if (!canTarget(aim.weapon, target) || !beam.some((hex) => sameHex(hex, target.position))) return []
    const hit = roll.total >= handlingOf(target).ac
    const origin = { rule: 'line', cause: roll.roll }
    note(play, ship, origin, `The beam ${hit ? 'also hits' : 'misses'} ${target.name}`)
    return hit ? [{ ...aim, target, quadrants: arcsToward(target, ship.position), roll }] : []
  })
}
