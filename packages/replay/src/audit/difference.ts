import {
  capital,
  diceCount,
  type GameEvent,
  isRecord,
  quote,
  type Roll,
  type State,
  sameJson,
  shipName,
  signed,
  spaced,
} from '@aerobrake/events'
import type { Finding } from './finding.ts'

/** Each event as a thing that a log may have. `@` stands for its ship's name. */
const THINGS: Record<Exclude<GameEvent['type'], 'rolled'>, string> = {
  commanded: 'the opening of the entry',
  'step-began': 'the start of a step',
  'helm-ordered': 'the helm order',
  'turn-passed': 'the passing of the turn',
  'combat-ended': 'the end of combat',
  'experience-awarded': 'the award of experience',
  'key-revealed': 'the revealed key',
  'entropy-added': 'the added entropy',
  acted: 'an action aboard @',
  spent: 'something used up by @',
  counted: 'a count kept for @',
  'left-map': 'a ship leaving the map',
  moved: 'a move by @',
  damaged: 'damage to @',
  'ship-changed': 'a change to @',
  'crew-changed': 'a change to the crew of @',
  'crew-exposed': 'harm to the crew of @',
  'effect-began': 'an effect that begins on @',
  'effect-ended': 'an effect that ends on @',
  scanned: 'what a scan found',
  noted: 'a remark',
  'planet-formed': 'the planet',
  'ship-added': 'a new ship',
  'ship-removed': 'the removal of @',
  'hazard-added': 'a new hazard',
  'hazards-moved': 'the move of a hazard',
  'hazard-changed': 'a change to a hazard',
  'hazard-removed': 'the removal of a hazard',
  rewound: 'a rewind',
  sighted: 'a sighting',
  'rolled-unseen': 'an unseen roll',
}

/** What a roll was for, such as `lightning strike, for Kestrel`. */
export const purposeOf = (state: State, { rule, ship }: Pick<Roll, 'rule' | 'ship'>): string =>
  `${spaced(rule)}${ship === undefined ? '' : `, for ${shipName(state, ship)}`}`

/** A roll at the start of a sentence. */
export const describeRoll = (state: State, roll: Roll): string =>
  `Roll ${roll.roll} (${purposeOf(state, roll)})`

function named(state: State, event: GameEvent): string {
  if (event.type === 'rolled') return `a roll (${purposeOf(state, event)})`
  const ship = shipName(state, 'ship' in event ? event.ship : undefined)
  return `${THINGS[event.type].replace('@', () => ship)} (${spaced(event.rule)})`
}

/** The first field in which two values differ, in words. */
function firstDifference(logged: unknown, derived: unknown, path: readonly string[]): string {
  if (isRecord(logged) && isRecord(derived)) {
    const key = Object.keys({ ...derived, ...logged }).find((each) => !sameJson(logged[each], derived[each]))
    if (key !== undefined) return firstDifference(logged[key], derived[key], [...path, key])
  }
  return `has ${quote(logged)} as its ${path.join(' ')}, but the rules give ${quote(derived)}`
}

const modifiersOf = ({ modifiers }: Roll): string =>
  modifiers.map(({ source, value }) => `${signed(value)} ${spaced(source)}`).join(', ') || 'no modifier'

/** Says how a logged event differs from the one that the rules give. Either may be missing. */
export function describeDifference(
  state: State,
  logged: GameEvent | undefined,
  derived: GameEvent | undefined,
): Omit<Finding, 'entry'> {
  if (!logged || !derived || logged.type !== derived.type) {
    const [has, due] = [logged, derived].map((event) => (event ? named(state, event) : 'nothing'))
    return { kind: 'wrong-outcome', message: `The log has ${has} where the rules give ${due}.` }
  }
  const difference = firstDifference(logged, derived, [])
  if (logged.type !== 'rolled' || derived.type !== 'rolled')
    return { kind: 'wrong-outcome', message: `${capital(named(state, derived))} ${difference}.` }

  const differs = (...keys: (keyof Roll)[]) => keys.some((key) => !sameJson(logged[key], derived[key]))
  const found = (kind: Finding['kind'], why: string) => ({
    kind,
    roll: derived.roll,
    message: `${describeRoll(state, derived)} ${why}.`,
  })
  if (logged.sides !== derived.sides || diceCount(logged) !== diceCount(derived))
    return found('forged-die', otherDice(logged, { count: diceCount(derived), sides: derived.sides }))
  if (differs('faces', 'entered', 'summed')) return found('forged-die', difference)
  if (differs('modifiers'))
    return found('wrong-modifier', `has ${modifiersOf(logged)}, but the rules give ${modifiersOf(derived)}`)
  return found(differs('dc', 'chance') ? 'wrong-modifier' : 'wrong-outcome', difference)
}

export const otherDice = (roll: Roll, due: { count: number; sides: number }): string =>
  `has ${diceCount(roll)}d${roll.sides}, but the rules call for ${due.count}d${due.sides}`
