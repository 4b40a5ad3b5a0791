import { systemName } from '@aerobrake/core'
import {
  ARCS,
  CONDITIONS,
  type Condition,
  capital,
  type EventOf,
  type Shields,
  type Ship,
  SYSTEMS,
  type System,
} from '@aerobrake/events'
import { listed, present, spaced } from '../words.ts'
import { isOrAre } from './effects.ts'
import { linked, type Sentence, say } from './line.ts'
import { causeOf, crewName, crewTitle, type Scene, shipName, weaponName, weaponOf } from './scene.ts'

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
export function tellDamage(scene: Scene, damage: EventOf<'damaged'>, inLine: boolean): Sentence {
  const { amount, working, quadrant, cause } = damage
  const roll = causeOf(scene, damage)
  // Lightning's damage follows from its quadrant roll, which follows from the damage die.
  const aimed = roll?.rule === 'lightning-quadrant'
  return say(
    'damage',
    inLine ? '' : `${blowOf(scene, damage)} ${shipName(scene.state, damage.ship)}: `,
    linked(
      `${working ? `${inLine ? capital(working) : working} = ` : ''}${amount} damage`,
      aimed ? roll.cause : isSeen(scene, damage) ? cause : undefined,
    ),
    quadrant ? ' to ' : '',
    linked(quadrant === 'forward' ? 'the forward quadrant' : (quadrant ?? ''), aimed ? cause : undefined),
    `.${tollOf(scene, damage)}`,
  )
}

/** A seat feels an enemy's damage, but does not see its dice. */
const isSeen = (scene: Scene, damage: EventOf<'damaged'>): boolean =>
  scene.state.seat === undefined ||
  causeOf(scene, damage) !== undefined ||
  (damage.by !== undefined && damage.by in scene.state.ships)

const weaponBehind = (scene: Scene, damage: EventOf<'damaged'>): string | undefined =>
  causeOf(scene, damage)?.weapon ??
  (scene.landing?.damage?.roll === damage.cause ? scene.landing?.weapon : undefined)

/** What dealt some damage, and a verb that takes the ship, such as `Friction burns`. */
export function blowOf(scene: Scene, damage: EventOf<'damaged'>): string {
  const { rule, by } = damage
  if (!by) return BLOWS[rule] ?? `${capital(spaced(rule))} damages`
  const weapon = weaponBehind(scene, damage)
  return `${shipName(scene.state, by)}${weapon ? `'s ${weaponName(scene.state, by, weapon)}` : ''} hits`
}

function tollOf(scene: Scene, damage: EventOf<'damaged'>): string {
  const { ship: id, by, amount, shields, hull } = damage
  const ship = scene.state.ships[id]
  const left = ship ? ` (${ship.hull - hull} of ${ship.stats.hull} left)` : ''
  if (hull)
    return shields
      ? ` Shields lose ${shields} and the hull ${hull}${left}.`
      : ` The hull loses ${hull}${left}.`
  if (shields === amount) return amount ? ' The shields hold.' : ''
  // Shields soak up a ripper's damage two to the point, and a seat may not know the weapon.
  const weapon = weaponOf(scene.state, by, weaponBehind(scene, damage))
  const mayRip = by !== undefined && (!weapon || weapon.ripper) && amount <= 2 * shields + 1
  if (mayRip) return ` Shields lose ${shields}, and the hull is unharmed.`
  return shields
    ? ` Shields lose ${shields}, and the Damage Threshold stops the rest.`
    : ' The Damage Threshold stops it.'
}

export const shieldsShown = (shields: Partial<Shields>): string =>
  ARCS.flatMap((arc) => (shields[arc] === undefined ? [] : `${shields[arc]} ${arc}`)).join(', ')

const STATUSES: Record<Ship['status'], string> = {
  active: 'is back in action',
  disabled: 'is disabled',
  destroyed: 'is destroyed',
}

export function tellChange(
  { state }: Scene,
  { rule, ship: id, set }: EventOf<'ship-changed'>,
): Sentence | undefined {
  const ship = shipName(state, id)
  const { status, hull, shields, conditions, physicalDR, orders } = set
  if (status)
    return say('damage', `${ship} ${rule === 'crushed' ? 'is crushed in the deep air' : STATUSES[status]}.`)
  const before = state.ships[id]?.conditions
  const systems = SYSTEMS.filter(
    (system) => conditions && (conditions[system] ?? 'nominal') !== (before?.[system] ?? 'nominal'),
  )
  const changes = present(
    hull !== undefined && `hull is now ${hull}`,
    shields && `shields are now ${shieldsShown(shields)}`,
    ...systems.map((system) => conditionShown(state.ships[id], system, conditions?.[system])),
    physicalDR !== undefined && `DR is worn down to ${physicalDR}`,
    orders && `standing orders change${ordersChanged(state.ships[id]?.orders, orders)}`,
  )
  return changes.length
    ? say(rule === 'critical' ? 'damage' : 'note', `${ship}'s ${listed(changes)}.`)
    : undefined
}

/** A breach may hold a system in a worse condition than its own damage does. */
function conditionShown(ship: Ship | undefined, system: System, condition: Condition = 'nominal'): string {
  const subject = `${systemName(system)} ${isOrAre(system)}`
  const breach = ship?.effects
    .filter((effect) => effect.kind === 'overlay')
    .find((overlay) => overlay.lasting && overlay.system === system)
  return breach && CONDITIONS.indexOf(breach.condition) > CONDITIONS.indexOf(condition)
    ? `${subject} still ${breach.condition} by the ${spaced(breach.rule)} (${condition} without it)`
    : `${subject} now ${condition}`
}

const orderName = (order: string): string => order.replace(/[A-Z]/g, ' $&').toLowerCase()

function ordersChanged(before: Ship['orders'] | undefined, after: Ship['orders']): string {
  const shown = ([order, value]: [string, unknown]) =>
    `${orderName(order)}: ${typeof value === 'boolean' ? (value ? 'yes' : 'no') : [value].flat().join(', ') || 'none'}`
  const standing = Object.entries(before ?? {}).map(shown)
  const changed = Object.entries(after)
    .map(shown)
    .filter((order) => !standing.includes(order))
  return changed.length ? ` (${changed.join('; ')})` : ''
}

export function tellCrewChange(
  { state }: Scene,
  { ship, crew, set }: EventOf<'crew-changed'>,
): Sentence | undefined {
  const who = crewTitle(state, ship, crew)
  if (set.down) return say('damage', `${who} is down.`)
  if (set.role === 'none') return say('note', `${who} leaves the post.`)
  return set.role && say('note', `${who} takes over as ${spaced(set.role)}.`)
}

export function tellExposure(
  { state }: Scene,
  { ship, crew, to, damage }: EventOf<'crew-exposed'>,
): Sentence {
  const names = listed(crew.map((id) => crewName(state, ship, id))) || 'nobody'
  const harm = damage === undefined ? '' : `: ${damage} damage`
  return say(
    'damage',
    `Aboard ${shipName(state, ship)}, ${names} ${crew.length > 1 ? 'are' : 'is'} exposed to ${to}${harm}.`,
  )
}
