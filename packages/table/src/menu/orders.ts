import { BOOK, isGun } from '@aerobrake/core'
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
    const value = ship.orders[order] ?? options[0]?.value
    const isList = typeof value === 'object'
    const present = isList
      ? listed(value.map(checkLabel)) || 'None'
      : (options.find((option) => option.value === value)?.label ?? String(value))
    return { order, label, question, present, isList, options }
  }
  const guns = ship.stats.weapons
    .filter((weapon) => !weapon.tracking && isGun(BOOK, weapon) && !BOOK.weapon(weapon).firedBy)
    .map(({ id }) => ({ label: `With the ${weaponLabel(ship, id)}`, value: id }))
  const checks = namedChecks([...new Set([...calledChecks, ...ship.orders.computer, ...ship.orders.demand])])

  return [
    line('freeAttack', 'Free attack', 'Fire on an enemy that crosses this hex?', [...YES_OR_NO, ...guns]),

    line('computer', 'Computer', 'Which checks that the rules call for get a computer bonus?', checks),
    line(
      'demand',
      'Demand',
      'On which checks that the rules call for does the captain make a demand?',
      checks,
    ),
    ...BOOK.orders
      .filter(({ suits }) => suits?.(ship) ?? true)
      .map(({ key, label, question, choices }) =>
        line(
          key,
          label,
          question,
          choices.map(({ label, value }) => ({ label, value })),
        ),
      ),
  ]
}
