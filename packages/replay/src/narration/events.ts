import {
  capital,
  counted,
  type GameEvent,
  type Outcome,
  type State,
  shipName,
  sideName,
} from '@aerobrake/events'
import { tellAction } from './actions.ts'
import { tellChange, tellCrewChange } from './changes.ts'
import { tellEffect, tellEffectEnd } from './effects.ts'
import { tellDamage, tellExposure } from './harm.ts'
import { isGmHand, tellIntervention } from './interventions.ts'
import { type Sentence, say } from './line.ts'
import type { Moment } from './moment.ts'
import { tellHazardMove, tellLeaving, tellMove } from './moves.ts'
import { tellNote } from './notes.ts'
import { tellPlanet } from './planet.ts'
import { tellRoll } from './rolls.ts'
import { tellSighting } from './sightings.ts'
import { tellingOf } from './telling.ts'
import { hazardCalled, hazardName, newcomerName } from './words.ts'

/** An event in words, unless it is bookkeeping. With `inLine` it may lean on the sentences before it. */
export function tellEvent(moment: Moment, event: GameEvent, inLine = false): Sentence | undefined {
  const { state, rules, command } = moment
  switch (event.type) {
    case 'commanded':
      return isGmHand(command) ? say('gm', tellIntervention(state, command)) : undefined
    case 'helm-ordered':
      return event.order.length > 1
        ? say('roll', `Ships move in this order: ${event.order.map((id) => shipName(state, id)).join(', ')}.`)
        : undefined
    case 'combat-ended':
      return say('outcome', tellOutcome(event.outcome, state))
    case 'experience-awarded':
      return say(
        'outcome',
        `Experience for ${sideName(event.side)}: ${event.total} XP, ${event.each} each (${event.difficulty}, CR ${event.challengeRating}).`,
      )
    case 'entropy-added':
      // A player's page adds it unasked, so it is no news.
      if (command.type !== 'add-entropy' || command.by) return undefined
      return say(
        'note',
        `Entropy from ${event.side ? sideName(event.side) : 'the host'} is mixed into the dice.`,
      )
    case 'rolled':
      return tellRoll(moment, event, inLine)
    case 'acted':
      return tellAction(moment, event)
    case 'counted': {
      const text = rules.words.get(event.rule)?.count?.(event, tellingOf(moment, event))
      return text === undefined ? undefined : say('note', `${text}.`)
    }
    case 'moved':
      return tellMove(moment, event)
    case 'left-map':
      return tellLeaving(moment, event)
    case 'damaged':
      return tellDamage(moment, event, inLine)
    case 'ship-changed':
      return tellChange(moment, event)
    case 'crew-changed':
      return tellCrewChange(moment, event)
    case 'crew-exposed':
      return tellExposure(moment, event)
    case 'effect-began':
      return tellEffect(moment, event, inLine)
    case 'effect-ended':
      return tellEffectEnd(moment, event)
    case 'scanned': {
      const facts = event.items + (event.glimpsed?.length ?? 0)
      return say(
        'note',
        `${counted(facts, 'fact')} about ${shipName(state, event.target)} ${facts === 1 ? 'is' : 'are'} now known.`,
      )
    }
    case 'noted':
      return tellNote(moment, event, inLine)
    case 'planet-formed':
      return say('note', tellPlanet(event))
    case 'sighted':
      return tellSighting(moment, event)
    case 'hazard-added':
      return say('note', `A hazard rises: ${hazardName(event.hazard)}.`)
    case 'hazards-moved':
      return tellHazardMove(moment, event)
    case 'hazard-changed': {
      const hazard = state.hazards?.find(({ id }) => id === event.hazard)
      const text = hazard && rules.words.get(event.rule)?.change?.(event, hazard)
      return text === undefined ? undefined : say('note', `${text}.`)
    }
    case 'hazard-removed':
      return say('note', `${capital(hazardCalled(state, event.hazard))} passes.`)
    case 'ship-added':
      return say('note', `${newcomerName(state, event.added)} arrives.`)
    case 'ship-removed':
      return say('note', `${shipName(state, event.ship)} leaves.`)
    case 'step-began':
    case 'turn-passed':
    case 'key-revealed':
    case 'spent':
    case 'rewound':
    case 'rolled-unseen':
      return undefined
  }
}

function tellOutcome({ result, side = '' }: Outcome, { round, phase, ships }: State): string {
  if (result === 'called') {
    const isUnplayed =
      round > 1 && phase === 'engineering' && Object.values(ships).every(({ deeds }) => deeds.length === 0)
    return `Combat is called off ${isUnplayed ? `after round ${round - 1}` : `in round ${round}`}.`
  }
  const endings = {
    victory: `victory for ${sideName(side)}`,
    draw: 'a draw, with nobody left to fight',
    lost: `defeat for ${sideName(side)}, with no ship left in action`,
    escape: `a clean escape for ${sideName(side)}`,
  }
  return `Combat ends in round ${round}: ${endings[result]}.`
}
