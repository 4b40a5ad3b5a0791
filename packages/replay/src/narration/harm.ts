import {
  capital,
  crewName,
  type EffectOf,
  type EventOf,
  listed,
  shipName,
  spaced,
  weaponName,
} from '@aerobrake/events'
import { linked, type Sentence, say } from './line.ts'
import { causeOf, lastBefore, type Moment, partOf } from './moment.ts'
import { present, shieldsShown } from './words.ts'

/** `4 x tier 4 = 16 damage to port`, and then what the shields and the hull made of it. */
export function tellDamage(moment: Moment, damage: EventOf<'damaged'>, inLine: boolean): Sentence {
  const { amount, working, quadrant, spread, cause } = damage
  const roll = causeOf(moment, damage)
  // Such damage follows from its quadrant roll, which follows from the damage die.
  const aimed = roll && partOf(moment.rules, roll) === 'quadrant'
  return say(
    'damage',
    inLine ? '' : `${blowOf(moment, damage)} ${shipName(moment.state, damage.ship)}: `,
    linked(
      `${working ? `${inLine ? capital(working) : working} = ` : ''}${amount} damage`,
      aimed ? roll.cause : isSeen(moment, damage) ? cause : undefined,
    ),
    quadrant ? ' to ' : spread ? ', spread over the quadrants' : '',
    linked(
      quadrant === 'forward' || quadrant === 'aft' ? `the ${quadrant} quadrant` : (quadrant ?? ''),
      aimed ? cause : undefined,
    ),
    `.${tollOf(moment, damage)}`,
  )
}

/** A seat feels an enemy's damage, but does not see its dice. */
const isSeen = (moment: Moment, damage: EventOf<'damaged'>): boolean =>
  moment.state.seat === undefined ||
  causeOf(moment, damage) !== undefined ||
  (damage.by !== undefined && damage.by in moment.state.ships)

const weaponBehind = (moment: Moment, damage: EventOf<'damaged'>): string | undefined =>
  causeOf(moment, damage)?.weapon ??
  (moment.landing?.damage?.roll === damage.cause ? moment.landing?.weapon : undefined)

/** What dealt some damage, and a verb that takes the ship, such as `Friction burns`. */
export function blowOf(moment: Moment, damage: EventOf<'damaged'>): string {
  const { rule, by } = damage
  const own = moment.rules.words.get(rule)?.damage
  if (own || !by) return own ?? `${capital(spaced(rule))} damages`
  const weapon = weaponBehind(moment, damage)
  const attacker = shipName(moment.state, by)
  const isMelee = moment.state.ships[by]?.stats.weapons.some(({ id, melee }) => melee && id === weapon)
  return weapon
    ? `${isMelee ? 'A blow' : 'Fire'} from ${attacker}'s ${weaponName(moment.state, by, weapon)} hits`
    : `${attacker} hits`
}

/** A hit on a ship that an earlier one destroyed deals no damage, so no other event tells of it. */
export function tellWastedHit(
  moment: Moment,
  by: string,
  { weapon, target, damage }: EffectOf<'hit'>,
): Sentence | undefined {
  const { state } = moment
  // A side's contacts are brought up to date only as an entry ends.
  const isWreck =
    (state.ships[target] ?? state.contacts[target])?.status === 'destroyed' ||
    (target in state.contacts &&
      lastBefore(
        moment,
        (event) => event.type === 'ship-changed' && event.ship === target && event.set.status === 'destroyed',
      ))
  if (!isWreck) return undefined
  return say(
    'note',
    `Fire from ${shipName(state, by)}'s ${weaponName(state, by, weapon)} hits the wreck of ${shipName(state, target)}`,
    ...(damage ? [': ', linked(`${damage.amount} damage`, damage.roll), ' is wasted'] : []),
    '.',
  )
}

function tollOf(
  { state, rules }: Moment,
  { ship: id, amount, shields, drained, hull, stopped = [] }: EventOf<'damaged'>,
): string {
  const ship = state.ships[id]
  const now = ship ? ship.hull - hull : 0
  const left = ship ? (now < 0 ? ` (down to ${now})` : ` (${now} of ${ship.stats.hull} left)`) : ''
  if (shields === amount && !drained) return amount ? ' The shields hold.' : ''
  const lost = shields && `shields lose ${shields}${drained ? ` (${shieldsShown(drained)})` : ''}`
  const nameOf = ({ rule }: { readonly rule: string }) => rules.words.get(rule)?.name ?? spaced(rule)
  const [only, second] = stopped
  if (hull === 0 && !second) {
    const rest = only ? `${nameOf(only)} stops ${shields ? 'the rest' : 'it'}` : 'the hull is unharmed'
    return ` ${capital(present(lost, rest).join(', and '))}.`
  }
  const stops = stopped.map((stop) => `${nameOf(stop)} stops ${stop.amount}`)
  const taken = hull && `the hull ${lost && !only ? '' : 'loses '}${hull}${left}`
  return ` ${capital(listed(present(lost, ...stops, taken)))}.`
}

export function tellExposure(
  { state }: Moment,
  { ship, crew, to, damage }: EventOf<'crew-exposed'>,
): Sentence {
  const names = listed(crew.map((id) => crewName(state, ship, id))) || 'nobody'
  const isPlural = crew.length > 1
  const fate =
    damage === undefined
      ? `${isPlural ? 'are' : 'is'} exposed to ${to}`
      : `${isPlural ? 'each take' : 'takes'} ${damage} damage from ${to}`
  return say('damage', `Aboard ${shipName(state, ship)}, ${names} ${fate}.`)
}
