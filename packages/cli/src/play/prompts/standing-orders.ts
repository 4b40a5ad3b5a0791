import {
  type Command,
  capital,
  type Ship,
  type StandingOrders,
  type State,
  shipName,
} from '@aerobrake/events'
import { spoken } from '../../terminal/words.ts'
import { ask, choose, chooseWord, confirm } from './ask.ts'
import { chooseShip } from './choose-who.ts'
import { weaponName } from './names.ts'

async function askChecks(message: string): Promise<string[]> {
  const typed = await ask(message, { placeholder: 'rule ids, such as lightning-dodge; Enter for none' })
  return typed.split(/[\s,]+/).filter(Boolean)
}

const ORDERS: { readonly [Order in keyof StandingOrders]: (ship: Ship) => Promise<StandingOrders[Order]> } = {
  freeAttack: (ship) =>
    choose<boolean | string>('Fire on an enemy that crosses this hex?', [
      { label: 'Yes', value: true },
      { label: 'No', value: false },
      ...ship.stats.weapons.map(({ id }) => ({ label: `With ${weaponName(ship, id)}`, value: id })),
    ]),
  pointDefense: () => confirm('Shoot at incoming projectiles?'),
  computer: () => askChecks('Which checks that the engine calls for get a computer bonus?'),
  demand: () => askChecks('On which checks that the engine calls for does the captain make a demand?'),
  tractor: () =>
    chooseWord('What does the tractor beam do with its catch?', ['hold', 'pull', 'push', 'release']),
  glide: () => confirm('With no pilot, wait for somebody to glide?'),
}

const shown = (order: unknown): string =>
  typeof order === 'boolean' ? (order ? 'yes' : 'no') : spoken(String(order)).replaceAll(',', ', ') || 'none'

export async function askStandingOrders(state: State): Promise<Command> {
  const ship = await chooseShip(state)
  const { freeAttack } = ship.orders
  const present = new Map(Object.entries(ship.orders))
  if (typeof freeAttack === 'string') present.set('freeAttack', weaponName(ship, freeAttack))
  const { order, asking } = await choose(
    `${shipName(state, ship.id)}'s standing orders`,
    Object.entries(ORDERS).map(([order, asking]) => ({
      label: capital(spoken(order)),
      detail: shown(present.get(order)),
      value: { order, asking },
    })),
  )
  return { type: 'set-orders', ship: ship.id, orders: { [order]: await asking(ship) } }
}
