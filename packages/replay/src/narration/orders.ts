import { listed, type Ship, type StandingOrders, sameJson, weaponName } from '@aerobrake/events'
import type { Moment } from './moment.ts'
import { checkName, present } from './words.ts'

const checks = (rules: readonly string[]): string => `${listed(rules.map(checkName))} checks`

/** Those of a ship's standing orders that change, each as it would be given. */
export function ordersChanged(
  { state, rules }: Moment,
  { id, orders: before }: Ship,
  after: Ship['orders'],
): string[] {
  const { freeAttack, computer, demand } = after
  const isNew = (order: keyof StandingOrders) => !sameJson(before[order], after[order])
  const weapon = typeof freeAttack === 'string' ? ` with the ${weaponName(state, id, freeAttack)}` : ''
  return present(
    isNew('freeAttack') && (freeAttack ? `take free shots${weapon}` : 'take no free shots'),

    isNew('computer') && (computer.length ? `use the computer on ${checks(computer)}` : 'save the computer'),
    isNew('demand') && (demand.length ? `make demands on ${checks(demand)}` : 'make no demands'),
    ...rules.orders.map(
      ({ key, choices }) => isNew(key) && choices.find(({ value }) => value === after[key])?.told,
    ),
  )
}
