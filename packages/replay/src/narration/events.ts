import {
  capital,
  counted,
  type EventOf,
  type GameEvent,
  listed,
  type Outcome,
  type State,
  spaced,
} from '@aerobrake/events'
import { tellAction } from './actions.ts'
import { tellChange, tellCrewChange } from './changes.ts'
import { tellEffect, tellEffectEnd } from './effects.ts'
import { tellDamage, tellExposure } from './harm.ts'
import { isGmHand, tellIntervention } from './interventions.ts'
import { type Sentence, say } from './line.ts'
import type { Moment } from './moment.ts'
import { tellMove } from './moves.ts'
import { shipName } from './names.ts'
import { tellRoll } from './rolls.ts'
import { tellSighting } from './sightings.ts'
import { hazardName, present } from './words.ts'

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
        `Experience for ${event.side}: ${event.total} XP, ${event.each} each (${event.difficulty}, CR ${event.challengeRating}).`,
      )
    case 'entropy-added':
      return say('note', `${event.side ? `The side ${event.side}` : 'The host'} adds entropy to the dice.`)
    case 'rolled':
      return tellRoll(moment, event, inLine)
    case 'acted':
      return tellAction(moment, event)
    case 'counted': {
      const text = rules.words.get(event.rule)?.count?.(event)
      return text === undefined ? undefined : say('note', `${text}.`)
    }
    case 'moved':
      return tellMove(moment, event)
    case 'damaged':
      return tellDamage(moment, event, inLine)
    case 'ship-changed':
      return tellChange(moment, event)
    case 'crew-changed':
      return tellCrewChange(moment, event)
    case 'crew-exposed':
      return tellExposure(moment, event)
    case 'effect-began':
      return tellEffect(moment, event)
    case 'effect-ended':
      return tellEffectEnd(moment, event)
    case 'scanned':
      return say(
        'note',
        `${counted(event.items, 'fact')} about ${shipName(state, event.target)} ${event.items === 1 ? 'is' : 'are'} now known.`,
      )
    case 'noted':
      return isOfWait(moment, event)
        ? tellWaitEnd(moment, event)
        : say('note', tellNote(state, event, inLine))
    case 'planet-formed':
      return say('note', tellPlanet(event))
    case 'sighted':
      return tellSighting(moment, event)
    case 'hazard-added':
      return say('note', `A hazard rises: ${hazardName(event.hazard)}.`)
    case 'hazard-removed':
      return say('note', `The hazard ${event.hazard} passes.`)
    case 'ship-added':
      return say('note', `${event.added.name} arrives.`)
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

function tellNote(state: State, { ship, note }: EventOf<'noted'>, inLine: boolean): string {
  const name = shipName(state, ship)
  return inLine || note.includes(name) ? `${note}.` : `${name}: ${note}.`
}

const isOfWait = ({ command }: Moment, { rule }: GameEvent): boolean =>
  command.type === 'wait' && rule === command.type

/** The notes on single ships follow the one that ends the wait, and are its reasons. */
function tellWaitEnd(moment: Moment, { ship, note }: EventOf<'noted'>): Sentence | undefined {
  if (ship !== undefined) return undefined
  const reasons = moment.events.flatMap((event) =>
    event.type === 'noted' && isOfWait(moment, event) && event.ship ? event.note : [],
  )
  return say('note', reasons.length ? `The wait ends early, because ${listed(reasons)}.` : `${note}.`)
}

function tellOutcome({ result, side }: Outcome, { round, phase, ships }: State): string {
  if (result === 'called') {
    const isUnplayed =
      round > 1 && phase === 'engineering' && Object.values(ships).every(({ deeds }) => deeds.length === 0)
    return `Combat is called off ${isUnplayed ? `after round ${round - 1}` : `in round ${round}`}.`
  }
  const endings = {
    victory: `victory for ${side}`,
    draw: 'a draw, with nobody left to fight',
    lost: `the side ${side} is out of action`,
    escape: `the side ${side} escapes`,
  }
  return `Combat ends in round ${round}: ${endings[result]}.`
}

function tellPlanet({ planet, density }: EventOf<'planet-formed'>): string {
  const { name = 'the planet', size, caustic, tumult, radiation, moons, rings, storm } = planet
  const traits = present(
    density === 'none' ? 'no air' : `${density} air`,
    caustic && `caustic ${caustic}`,
    tumult && `tumult ${tumult}`,
    radiation && `radiation ${radiation}`,
    moons.length && counted(moons.length, 'moon'),
    rings && `rings of density ${rings}`,
    storm && `a storm rated ${storm}`,
  )
  const kind = planet.class.endsWith('giant') ? spaced(planet.class) : `${planet.class} world`
  return `${capital(name)} is a ${kind} of size ${size}, with ${listed(traits)}.`
}
