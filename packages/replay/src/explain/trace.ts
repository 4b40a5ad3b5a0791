import {
  AerobrakeError,
  type GameEvent,
  type Log,
  quote,
  type Roll,
  requireLog,
  suggest,
} from '@aerobrake/events'
import { tellEvent } from '../narration/events.ts'
import { isGmHand, tellIntervention } from '../narration/interventions.ts'
import { textOf } from '../narration/line.ts'
import { playThrough } from '../narration/scene.ts'
import { stillInPlay } from '../rewinds.ts'
import { stateAfter } from '../timeline.ts'

/** A piece of damage, or a change of condition, and the rolls behind it. */
export interface Harm {
  readonly entry: number
  readonly round: number
  readonly kind: 'damage' | 'condition'
  readonly rule: string
  readonly text: string
  /** From the first cause to the last. It is empty where no die was involved, as with friction or the GM's hand. */
  readonly rolls: readonly number[]
  /** A rewind has taken it out of play. */
  readonly rewound: boolean
}

/** Each piece of damage that a ship has taken and each condition that it has been in, in order. */
export function traceShip(log: Log, ship: string): Harm[] {
  requireLog(log)
  const state = stateAfter(log, 0)
  const inPlay = stillInPlay(log)
  const known = new Set(state.roster)
  const seen = new Map<number, Roll>()
  const harms: Harm[] = []
  log.entries.forEach((entry, index) => {
    playThrough(state, entry, (scene, event) => {
      if (event.type === 'rolled') seen.set(event.roll, event)
      const kind = 'ship' in event && event.ship === ship && harmIn(event)
      const sentence = kind && tellEvent(scene, event)
      if (!kind || !sentence) return
      const told = textOf(sentence.parts)
      const text =
        isGmHand(entry.command) && event.rule === entry.command.type
          ? `${told} ${tellIntervention(state, entry.command)}`
          : told
      const rolls = rollsBehind(event, seen)
      harms.push({
        entry: entry.n,
        round: state.round,
        kind,
        rule: event.rule,
        text,
        rolls,
        rewound: !inPlay[index],
      })
    })
    for (const id of state.roster) known.add(id)
  })
  if (known.has(ship)) return harms
  throw new AerobrakeError('bad-argument', `there is no ship ${quote(ship)}; ${suggest(ship, [...known])}`)
}

function harmIn(event: GameEvent): Harm['kind'] | undefined {
  switch (event.type) {
    case 'damaged':
    case 'crew-exposed':
      return 'damage'
    case 'ship-changed': {
      const { hull, status, conditions } = event.set
      return hull !== undefined || event.rule === 'vortex' ? 'damage' : (status ?? conditions) && 'condition'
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

function rollsBehind({ cause }: GameEvent, seen: ReadonlyMap<number, Roll>): number[] {
  const rolls: number[] = []
  for (let roll = seen.get(cause ?? 0); roll && !rolls.includes(roll.roll); roll = seen.get(roll.cause ?? 0))
    rolls.unshift(roll.roll)
  return rolls
}
