import type { Hazard, Modifier, Roll, Ship, Skill } from '@aerobrake/events'
import type { Rolled } from '../dice/dice.ts'
import type { Origin, Play } from '../rule/play.ts'

/** Some dice to roll. */
export interface RollOrder extends Origin {
  /** Left out when the world itself is rolled for. */
  readonly ship?: Ship
  readonly crew?: string
  readonly sides: number
  /** Defaults to 1. */
  readonly count?: number
  /** The rule reads single faces, so table dice may not be given as a total. Defaults to true for a house rule's roll. */
  readonly eachFace?: boolean
  readonly skill?: Skill
  readonly modifiers?: readonly Modifier[]
  /** Succeeds at or over this. */
  readonly dc?: number
  /** Succeeds at or under this. */
  readonly chance?: number
  readonly target?: string
  readonly weapon?: string
  readonly hazard?: Hazard
}

export const sumOf = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { value }) => sum + value, 0)

/** Rolls dice and logs them. */
export function rollDice(play: Play, order: RollOrder): Roll {
  const roll = prepareRoll(play, order)
  play.emit(roll)
  return roll
}

/** Rolls dice without logging them yet. `pending` counts the rolls of the same rule that are prepared but not logged. */
export function prepareRoll({ state, rules, dice }: Play, order: RollOrder, pending = 0): Roll {
  const {
    rule,
    cause,
    crew,
    sides,
    count = 1,
    skill,
    modifiers = [],
    dc,
    chance,
    target,
    weapon,
    hazard,
  } = order
  const ship = order.ship?.id
  const draw = (state.dice.draws[ship ?? '']?.[rule] ?? 0) + pending
  const mayBeTotal = count > 1 && state.dice.mode === 'table'
  const eachFace = order.eachFace ?? (mayBeTotal && !rules.book.some(({ rolls }) => rolls?.[rule]))
  const { faces, entered, summed } = count
    ? dice.roll({ ship, crew, rule, draw, count, sides, modifiers, eachFace }, state)
    : NO_FACES
  const total = faces.reduce((sum, face) => sum + face, sumOf(modifiers))
  return {
    type: 'rolled',
    roll: state.rolls + 1 + pending,
    rule,
    cause,
    ship,
    crew,
    draw,
    sides,
    faces,
    entered,
    summed,
    skill,
    modifiers,
    total,
    dc,
    chance,
    success: dc !== undefined ? total >= dc : chance !== undefined ? total <= chance : undefined,
    target,
    weapon,
    where: hazard &&
      order.ship && { hazard: hazard.id, position: order.ship.position, layer: order.ship.layer },
  }
}

const NO_FACES: Rolled = { faces: [] }

/** How far over its DC a check came: negative for a failure, even one that the die did not decide. */
export function marginOf({ total, dc = total, success }: Roll): number {
  return success === false ? Math.min(-1, total - dc) : total - dc
}

/** Picks evenly among some options. A single option needs no roll. */
export function pickAtRandom<Option>(
  play: Play,
  order: Omit<RollOrder, 'sides'>,
  options: readonly Option[],
): { readonly picked: Option | undefined; readonly cause?: number } {
  if (options.length < 2) return { picked: options[0], cause: order.cause }
  const { total, roll } = rollDice(play, { sides: options.length, ...order })
  return { picked: options[total - 1], cause: roll }
}
