import { capital, type EventOf, spaced } from '@aerobrake/events'
import { linked, type Sentence, say } from './line.ts'
import { causeOf, type Moment } from './moment.ts'
import { crewName, shipName, weaponName, weaponOf } from './names.ts'
import { listed } from './words.ts'

const BLOWS: Readonly<Record<string, string>> = {
  friction: 'Friction burns',
  damaging: 'Damaging air scours',
  'electric-storm': 'Lightning burns',
  caustic: 'Caustic air eats into',
  radiation: 'Radiation sears',
  rings: 'Ring debris strikes',
  'gas-giant': "The gas giant's winds batter",
  crash: 'The crash damages',
}

/** `4 x tier 4 = 16 damage to port`, and then what the shields and the hull made of it. */
export function tellDamage(moment: Moment, damage: EventOf<'damaged'>, inLine: boolean): Sentence {
  const { amount, working, quadrant, cause } = damage
  const roll = causeOf(moment, damage)
  // Lightning's damage follows from its quadrant roll, which follows from the damage die.
  const aimed = roll?.rule === 'lightning-quadrant'
  return say(
    'damage',
    inLine ? '' : `${blowOf(moment, damage)} ${shipName(moment.state, damage.ship)}: `,
    linked(
      `${working ? `${inLine ? capital(working) : working} = ` : ''}${amount} damage`,
      aimed ? roll.cause : isSeen(moment, damage) ? cause : undefined,
    ),
    quadrant ? ' to ' : '',
    linked(quadrant === 'forward' ? 'the forward quadrant' : (quadrant ?? ''), aimed ? cause : undefined),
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
  if (!by) return BLOWS[rule] ?? `${capital(spaced(rule))} damages`
  const weapon = weaponBehind(moment, damage)
  const attacker = shipName(moment.state, by)
  return weapon ? `Fire from ${attacker}'s ${weaponName(moment.state, by, weapon)} hits` : `${attacker} hits`
}

function tollOf(moment: Moment, damage: EventOf<'damaged'>): string {
  const { ship: id, by, amount, shields, hull } = damage
  const ship = moment.state.ships[id]
  const left = ship ? ` (${ship.hull - hull} of ${ship.stats.hull} left)` : ''
  if (hull)
    return shields
      ? ` Shields lose ${shields} and the hull ${hull}${left}.`
      : ` The hull loses ${hull}${left}.`
  if (shields === amount) return amount ? ' The shields hold.' : ''
  // Shields soak up a ripper's damage two to the point, and a seat may not know the weapon.
  const weapon = weaponOf(moment.state, by, weaponBehind(moment, damage))
  const mayRip = by !== undefined && (!weapon || weapon.ripper) && amount <= 2 * shields + 1
  if (mayRip) return ` Shields lose ${shields}, and the hull is unharmed.`
  return shields
    ? ` Shields lose ${shields}, and the Damage Threshold stops the rest.`
    : ' The Damage Threshold stops it.'
}

export function tellExposure(
  { state }: Moment,
  { ship, crew, to, damage }: EventOf<'crew-exposed'>,
): Sentence {
  const names = listed(crew.map((id) => crewName(state, ship, id))) || 'nobody'
  const harm = damage === undefined ? '' : `: ${damage} damage`
  return say(
    'damage',
    `Aboard ${shipName(state, ship)}, ${names} ${crew.length > 1 ? 'are' : 'is'} exposed to ${to}${harm}.`,
  )
}
