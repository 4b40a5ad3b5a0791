import { type GameEvent, isRecord, quote, type Roll, sameJson, signed } from '@aerobrake/events'
import type { Finding } from './finding.ts'

/** The first field in which two values differ, in words. */
function firstDifference(logged: unknown, derived: unknown, path: readonly string[]): string {
  if (isRecord(logged) && isRecord(derived)) {
    const key = Object.keys({ ...derived, ...logged }).find((each) => !sameJson(logged[each], derived[each]))
    if (key !== undefined) return firstDifference(logged[key], derived[key], [...path, key])
  }
  return `has ${quote(logged)} for ${path.join('.')}, but the rules give ${quote(derived)}`
}

const named = (event: GameEvent): string =>
  event.type === 'rolled' ? `roll ${event.roll} (${event.rule})` : `an event "${event.type}" (${event.rule})`

const modifiersOf = ({ modifiers }: Roll): string =>
  modifiers.map(({ source, value }) => `${signed(value)} ${source}`).join(', ') || 'no modifier'

/** Says how a logged event differs from the one that the rules give. Either may be missing. */
export function describeDifference(
  logged: GameEvent | undefined,
  derived: GameEvent | undefined,
): Omit<Finding, 'entry'> {
  if (!logged || !derived || logged.type !== derived.type) {
    const message = `The log has ${logged ? named(logged) : 'nothing'} where the rules give ${derived ? named(derived) : 'nothing'}.`
    return { kind: 'wrong-outcome', message }
  }
  const difference = firstDifference(logged, derived, [])
  if (logged.type !== 'rolled' || derived.type !== 'rolled')
    return { kind: 'wrong-outcome', message: `The event "${logged.type}" (${logged.rule}) ${difference}.` }

  const { roll, rule } = derived
  const differs = (...keys: (keyof Roll)[]) => keys.some((key) => !sameJson(logged[key], derived[key]))
  const found = (kind: Finding['kind'], why: string) => ({
    kind,
    roll,
    message: `Roll ${roll} (${rule}) ${why}.`,
  })
  if (differs('faces', 'sides', 'entered')) return found('forged-die', difference)
  if (differs('modifiers'))
    return found('wrong-modifier', `has ${modifiersOf(logged)}, but the rules give ${modifiersOf(derived)}`)
  return found(differs('dc', 'chance') ? 'wrong-modifier' : 'wrong-outcome', difference)
}
