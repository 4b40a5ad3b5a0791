import {
  type CommandOf,
  freeId,
  LIMITS,
  quote,
  type State,
  sameWord,
  suggest,
  unknownKind,
} from '@aerobrake/events'
import { hazardKindsOf, type Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'

const hazardIds = (state: State): string[] => state.atmosphere?.hazards.map(({ id }) => id) ?? []

export function addHazard(play: Play, { type: rule, hazard }: CommandOf<'add-hazard'>): Refusal | undefined {
  const { state } = play
  const taken = new Set(hazardIds(state))
  const houseKinds = hazardKindsOf(play.houseRules)
  const kind = sameWord(hazard.kind, houseKinds) ?? hazard.kind
  const unknown = unknownKind(kind, houseKinds)
  if (unknown) return refusal('bad-command', `hazard.kind: ${unknown}`)
  if (!state.atmosphere && !state.planetPlan)
    return refusal('illegal-choice', 'There is no atmosphere here to hold a hazard.')
  if (hazard.id && taken.has(hazard.id))
    return refusal('illegal-choice', `There is already a hazard "${hazard.id}".`)
  if (taken.size >= LIMITS.hazards)
    return refusal('illegal-choice', `The limit is ${LIMITS.hazards} hazards.`)
  play.emit({
    type: 'hazard-added',
    rule,
    hazard: { ...hazard, kind, id: hazard.id ?? freeId(kind, taken) },
  })
  return undefined
}

export function removeHazard(
  play: Play,
  { type: rule, hazard }: CommandOf<'remove-hazard'>,
): Refusal | undefined {
  const ids = hazardIds(play.state)
  if (!ids.includes(hazard))
    return refusal(
      'unknown-hazard',
      `There is no hazard ${quote(hazard)}${ids.length ? `; ${suggest(hazard, ids)}` : '.'}`,
    )
  play.emit({ type: 'hazard-removed', rule, hazard })
  return undefined
}
