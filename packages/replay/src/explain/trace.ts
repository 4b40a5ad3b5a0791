import type { HouseRuleOptions, Rulebook } from '@aerobrake/core'
import { type GameEvent, type Log, type Roll, requireLog } from '@aerobrake/events'
import { stillInPlay } from '../history/rewinds.ts'
import { stateAfter } from '../history/timeline.ts'
import { tellEvent } from '../narration/events.ts'
import { isGmHand, tellIntervention } from '../narration/interventions.ts'
import { textOf } from '../narration/line.ts'
import { playThrough, rulesToTell } from '../narration/moment.ts'
import { shipCalled } from './ship-called.ts'
import { seenCauses } from './unseen.ts'

/** A piece of damage, or a change of condition, and the rolls behind it. */
export interface Harm {
  readonly entry: number
  /** Its place among the entry's events, from 0. */
  readonly event: number
  readonly round: number
  readonly kind: 'damage' | 'condition'
  readonly rule: string
  readonly text: string
  /** From the first cause to the last. It is empty where no die was involved, as with friction or the GM's hand. */
  readonly rolls: readonly number[]
  /** A rewind has taken it out of play. */
  readonly rewound: boolean
}

/** Each piece of damage that a ship has taken and each condition that it has been in, in order. It takes the ship's id or its name. */
export function traceShip(log: Log, idOrName: string, options: HouseRuleOptions = {}): Harm[] {
  requireLog(log)
  const rules = rulesToTell(log.header, options)
  const state = stateAfter(log, 0)
  const inPlay = stillInPlay(log)
  const ship = shipCalled(log, idOrName)
  const seen = seenCauses(rules, log)
  const rolled = new Map<number | undefined, Roll>()
  const harms: Harm[] = []
  log.entries.forEach((entry, index) => {
    playThrough(rules, state, entry, (moment, event) => {
      if (event.type === 'rolled') rolled.set(event.roll, event)
      const kind = 'ship' in event && event.ship === ship && harmIn(rules, event)
      const sentence = kind && tellEvent(moment, event)
      if (!kind || !sentence) return
      const told = textOf(sentence.parts)
      const text =
        isGmHand(entry.command) && event.rule === entry.command.type
          ? `${told} ${tellIntervention(state, entry.command)}`
          : told
      const rolls = rollsBehind(event, (cause) => rolled.get(seen(cause)))
      harms.push({
        entry: entry.n,
        event: moment.at,
        round: state.round,
        kind,
        rule: event.rule,
        text,
        rolls,
        rewound: !inPlay[index],
      })
    })
  })
  return harms
}

function harmIn(rules: Rulebook, event: GameEvent): Harm['kind'] | undefined {
  switch (event.type) {
    case 'damaged':
    case 'crew-exposed':
      return 'damage'
    case 'ship-changed': {
      const { hull, shields, status, conditions } = event.set
      return hull !== undefined || (shields && rules.words.get(event.rule)?.harmful)
        ? 'damage'
        : (status ?? conditions) && 'condition'
    }
    case 'effect-began': {
      const { effect } = event
      const hampers = effect.kind === 'handling' && effect.halfSpeed
      return hampers || effect.kind === 'overlay' || effect.kind === 'scramble' ? 'condition' : undefined
    }
    default:
      return undefined
  }
}

function rollsBehind(
  { cause }: GameEvent,
  rollOf: (cause: number | undefined) => Roll | undefined,
): number[] {
  const rolls: number[] = []
  for (let roll = rollOf(cause); roll && !rolls.includes(roll.roll); roll = rollOf(roll.cause))
    rolls.unshift(roll.roll)
  return rolls
}
