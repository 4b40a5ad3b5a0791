import { capital, listed, type Ship, type StandingOrders } from '@aerobrake/events'
import { spoken, weaponLabel } from './words.ts'

/** A value to pick, and its words. */
export interface Labelled<Value> {
  readonly label: string
  readonly value: Value
}

/** One standing order. To change it, send `set-orders` with `{ [order]: value }`. */
export interface OrderLine {
  readonly order: keyof StandingOrders
  readonly label: string
  readonly question: string
  /** What it is set to, in words. */
  readonly present: string
  /** Its value is a list of any of the options, and not just one. */
  readonly isList: boolean
  readonly options: readonly Labelled<boolean | string>[]
}

/** `Lightning dodge`. */
export const checkLabel = (check: string): string => capital(spoken(check.replace(/-check$/, '')))

/** Checks by name, in alphabetical order. `ruleNames` gives those that a grant or a standing order may name. */
export const namedChecks = (checks: readonly string[]): Labelled<string>[] =>
  checks.map((value) => ({ label: checkLabel(value), value })).sort((a, b) => a.label.localeCompare(b.label))

const YES_OR_NO = [
  { label: 'Yes', value: true },
  { label: 'No', value: false },
]

/** A ship's standing orders. `calledChecks` are those of `ruleNames`. */
export function standingOrderLines(ship: Ship, calledChecks: readonly string[]): OrderLine[] {
  const line = (
    order: OrderLine['order'],
    label: string,
    question: string,
    options: OrderLine['options'],
  ) => {
    const value = ship.orders[order] ?? true
    const isList = typeof value === 'object'
    const present = isList
      ? listed(value.map(checkLabel)) || 'None'
      : (options.find((option) => option.value === value)?.label ?? String(value))
    return { order, label, question, present, isList, options }
  }
  const guns = ship.stats.weapons.flatMap(({ id, tracking }) =>
    tracking ? [] : { label: `With the ${weaponLabel(ship, id)}`, value: id },
  )
  const checks = namedChecks([...new Set([...calledChecks, ...ship.orders.computer, ...ship.orders.demand])])
  const pulls = ['hold', 'pull', 'push', 'release'].map((value) => ({ label: capital(value), value }))
  return [
    line('freeAttack', 'Free attack', 'Fire on an enemy that crosses this hex?', [...YES_OR_NO, ...guns]),
    line('pointDefense', 'Point defense', 'Shoot at incoming projectiles?', YES_OR_NO),
    line('computer', 'Computer', 'Which checks that the rules call for get a computer bonus?', checks),
    line(
      'demand',
      'Demand',
      'On which checks that the rules call for does the captain make a demand?',
      checks,
    ),
    line('tractor', 'Tractor beam', 'What does the tractor beam do with its catch?', pulls),
    line('glide', 'Glide', 'With no pilot, wait for somebody to glide?', YES_OR_NO),
    ...(ship.stats.weapons.some(({ automated }) => automated)
      ? [line('automated', 'Automated weapons', 'Let automated weapons fire by themselves?', YES_OR_NO)]
      : []),
  ]
}
