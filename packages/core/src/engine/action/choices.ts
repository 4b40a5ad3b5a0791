import { quote } from '@aerobrake/events'
import { isRefusal, type Refusal, refusal } from '../refusal.ts'
import type { ActionCommand, Actor, CrewAction, Who } from '../rule/action.ts'
import { enemiesOf, findEnemy, shipOf } from '../ships/fleet.ts'
import { tierDc } from '../ships/tier.ts'
import { actionName } from './names.ts'

/** A command that names a ship or a crew member to act on. */
export interface Aimed {
  readonly target: string
}

/** The choices of an action that has nothing to choose. */
export const noChoice = <Type>(_: Actor, who: Who<Type>) => [who]

/** The choices of an action that is aimed at an enemy. */
export const eachEnemy = <Type>({ state, ship }: Actor, who: Who<Type>) =>
  enemiesOf(state, ship).map(({ id }) => ({ ...who, target: id }))

export function whyNotEnemy({ state, ship }: Actor, { target }: Aimed): Refusal | undefined {
  const enemy = findEnemy(state, ship, target)
  return isRefusal(enemy) ? enemy : undefined
}

/** The check of an action whose DC grows with the ship's own tier. */
export const byOwnTier =
  (base: number) =>
  ({ ship }: Actor) => ({ dc: tierDc(base, ship) })

/** The check of an action whose DC grows with its target's tier. */
export const byTargetTier =
  (base: number) =>
  ({ state }: Actor, command: Aimed) => {
    const target = shipOf(state, command.target)
    return { dc: tierDc(base, target), target }
  }

const HOUSE_FIELDS = ['target', 'weapon', 'arc', 'system', 'choice'] as const
const fieldsOf = (command: object): string =>
  HOUSE_FIELDS.flatMap((field) =>
    Reflect.get(command, field) === undefined ? [] : `${field} ${quote(Reflect.get(command, field))}`,
  ).join(', ') || 'no more fields'

/** House actions share one schema, so only its own choices can say which fields an action takes. */
export function whyNotAChoice(action: CrewAction, actor: Actor, command: ActionCommand): Refusal | undefined {
  const who = { type: action.type, ship: actor.ship.id, crew: actor.crew.id }
  const choices =
    action.choices?.(actor, who) ?? action.openings?.(actor, who).map((opening) => opening.command) ?? []
  const open = choices.map(fieldsOf)
  if (open.includes(fieldsOf(command))) return undefined
  const advice = open[0] ? `One of its choices has ${open[0]}` : 'It has no choices now'
  return refusal(
    'illegal-choice',
    `${actionName(action.type)} cannot be taken with ${fieldsOf(command)}. ${advice}.`,
  )
}
