import { BOOK, ruleNames } from '@aerobrake/core'
import { type Ship, type State, shipName } from '@aerobrake/events'
import { type OrderLine, standingOrderLines } from '@aerobrake/table'
import { type Choice, choose, presentFirst } from './ask.ts'
import { chooseShip } from './choose-who.ts'

/** What an order may become, beginning with what it is. A list gains or loses one check at a time. */
function settingsOf(ship: Ship, { order, options, present }: OrderLine): Choice<unknown>[] {
  const now = ship.orders[order]
  if (typeof now !== 'object') return presentFirst(options, now)
  const changes = options.map(({ label, value }) =>
    now.includes(String(value))
      ? { label: `Remove: ${label}`, value: now.filter((check) => check !== value) }
      : { label: `Add: ${label}`, value: [...now, value] },
  )
  return [{ label: `Leave as it is: ${present}`, value: now }, ...changes]
}

export async function askStandingOrders(state: State): Promise<object> {
  const ship = await chooseShip(state)
  const line = await choose(
    `${shipName(state, ship.id)}'s standing orders`,
    standingOrderLines(ship, ruleNames(BOOK).calledChecks).map((value) => ({
      label: value.label,
      detail: value.present,
      value,
    })),
  )
  const setting = await choose(line.question, settingsOf(ship, line))
  return { type: 'set-orders', ship: ship.id, orders: { [line.order]: setting } }
}
