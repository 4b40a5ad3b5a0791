import { listed, type Ship, type StandingOrders, type State, sameJson, weaponName } from '@aerobrake/events'
import { checkName, present } from './words.ts'

const checks = (rules: readonly string[]): string => `${listed(rules.map(checkName))} checks`

const TRACTOR = { hold: 'hold', pull: 'pull in', push: 'push away', release: 'release' }

/** Those of a ship's standing orders that change, each as it would be given. */
export function ordersChanged(state: State, { id, orders: before }: Ship, after: Ship['orders']): string[] {
  const { freeAttack, pointDefense, computer, demand, tractor, glide, automated } = after
  const isNew = (order: keyof StandingOrders) => !sameJson(before[order], after[order])
  const weapon = typeof freeAttack === 'string' ? ` with the ${weaponName(state, id, freeAttack)}` : ''
  return present(
    isNew('freeAttack') && (freeAttack ? `take free shots${weapon}` : 'take no free shots'),
    isNew('pointDefense') && (pointDefense ? 'shoot at projectiles' : 'let projectiles come'),
    isNew('computer') && (computer.length ? `use the computer on ${checks(computer)}` : 'save the computer'),
    isNew('demand') && (demand.length ? `make demands on ${checks(demand)}` : 'make no demands'),
    isNew('tractor') && `${TRACTOR[tractor]} what the tractor beam catches`,
    isNew('glide') && (glide ? 'glide if there is no pilot' : 'do not wait to glide'),
    isNew('automated') && `switch automated weapons ${automated ? 'on' : 'off'}`,
  )
}
