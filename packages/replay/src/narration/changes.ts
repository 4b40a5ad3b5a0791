import {
  CONDITIONS,
  type Condition,
  crewTitle,
  type EventOf,
  isPart,
  listed,
  type Ship,
  SYSTEMS,
  type System,
  shipName,
  spaced,
} from '@aerobrake/events'
import { type Sentence, say } from './line.ts'
import type { Moment } from './moment.ts'
import { ordersChanged } from './orders.ts'
import { present, shieldsShown, systemIs } from './words.ts'

const STATUSES: Record<Ship['status'], string> = {
  active: 'is back in action',
  disabled: 'is disabled',
  destroyed: 'is destroyed',
}

export function tellChange(
  moment: Moment,
  { rule, ship: id, set }: EventOf<'ship-changed'>,
): Sentence | undefined {
  const { state, rules } = moment
  const ship = shipName(state, id)
  const { status, hull, shields, ablativeArmor, conditions, physicalDR, orders } = set
  const { fate, harmful } = rules.words.get(rule) ?? {}
  if (status) return say('damage', `${ship} ${fate ?? STATUSES[status]}.`)
  const before = state.ships[id]?.conditions
  const systems = [...SYSTEMS, ...Object.keys(conditions ?? {}).filter(isPart)].filter(
    (system) => conditions && (conditions[system] ?? 'nominal') !== (before?.[system] ?? 'nominal'),
  )
  const changes = present(
    hull !== undefined && `hull is now ${hull}`,
    shields &&
      `${state.ships[id]?.stats.deflectors ? 'deflectors' : 'shields'} are now ${shieldsShown(shields)}`,
    ablativeArmor && `ablative armour is now ${shieldsShown(ablativeArmor)}`,
    ...systems.map((system) => conditionShown(state.ships[id], system, conditions?.[system])),
    physicalDR !== undefined && `DR is worn down to ${physicalDR}`,
    orders && ordersShown(moment, id, orders),
  )
  return changes.length ? say(harmful ? 'damage' : 'note', `${ship}'s ${listed(changes)}.`) : undefined
}

function ordersShown(moment: Moment, id: string, orders: Ship['orders']): string {
  const ship = moment.state.ships[id]
  const changed = ship ? ordersChanged(moment, ship, orders) : []
  return changed.length ? `new standing orders: ${changed.join('; ')}` : 'standing orders stay as they are'
}

/** A breach may hold a system in a worse condition than its own damage does. */
function conditionShown(ship: Ship | undefined, system: System, condition: Condition = 'nominal'): string {
  const subject = systemIs(system)
  const breach = ship?.effects
    .filter((effect) => effect.kind === 'overlay')
    .find((overlay) => overlay.lasting && overlay.system === system)
  return breach && CONDITIONS.indexOf(breach.condition) > CONDITIONS.indexOf(condition)
    ? `${subject} still ${breach.condition} by the ${spaced(breach.rule)} (${condition} without it)`
    : `${subject} now ${condition}`
}

export function tellCrewChange(
  { state }: Moment,
  { ship, crew, set }: EventOf<'crew-changed'>,
): Sentence | undefined {
  const who = crewTitle(state, ship, crew)
  if (set.down) return say('damage', `${who} is down.`)
  if (set.role === 'none') return say('note', `${who} leaves the post.`)
  return set.role && say('note', `${who} takes over as ${spaced(set.role)}.`)
}
