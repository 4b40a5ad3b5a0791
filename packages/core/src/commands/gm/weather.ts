import {
  allHazards,
  type CommandOf,
  freeId,
  LIMITS,
  quote,
  type State,
  sameWord,
  suggest,
} from '@aerobrake/events'
import { type Refusal, refusal } from '../../engine/refusal.ts'
import type { Play } from '../../engine/rule/play.ts'

const hazardIds = (state: State): string[] => allHazards(state).map(({ id }) => id)

export function addHazard(play: Play, { type: rule, hazard }: CommandOf<'add-hazard'>): Refusal | undefined {
  const { state } = play
  const taken = new Set(hazardIds(state))
  const kind = sameWord(hazard.kind, [...play.rules.hazards.keys()]) ?? hazard.kind
  const inSpace = play.rules.hazards.get(kind)?.inSpace || undefined
  if (!inSpace && !state.atmosphere && !state.planetPlan)
    return refusal('illegal-choice', 'There is no atmosphere here to hold a hazard.')
  if (hazard.id && taken.has(hazard.id))
    return refusal('illegal-choice', `There is already a hazard "${hazard.id}".`)
  if (taken.size >= LIMITS.hazards)
    return refusal('illegal-choice', `The limit is ${LIMITS.hazards} hazards.`)
  play.emit({
    type: 'hazard-added',
    rule,
    hazard: { ...hazard, kind, id: hazard.id ?? freeId(kind, taken) },
    inSpace,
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
