import { createEncounter, type HouseRule, openRehearsal } from '@aerobrake/core'
import type { GameEvent, ScenarioInput, State } from '@aerobrake/events'
import { playOut } from '../turns/autopilot.ts'

/** Whole-number counts over some battles. They add up the same however the battles were shared out. */
export type Tally = ReadonlyMap<string, number>

/** The battles of a forecast from number `first`, counted from 1. */
export interface Batch {
  readonly seed: string
  readonly rounds: number
  readonly first: number
  readonly runs: number
  readonly houseRules?: readonly HouseRule[]
}

/** What is counted. No id holds a slash, so the words of a key stay apart. */
type Counted =
  | [what: 'runs']
  | [what: 'result', result: string, side: string]
  | [what: 'rounds', rounds: number]
  | [what: 'shields' | 'hull' | 'knockouts', side: string, source: string]

export const keyOf = (...counted: Counted): string => counted.join('/')

function count(tally: Map<string, number>, key: string, amount = 1): void {
  tally.set(key, (tally.get(key) ?? 0) + amount)
}

/** Plays a batch of a forecast's battles. Battle 7 of the seed `gale` is the encounter seeded `gale/7`. */
export function tallyBattles(scenario: ScenarioInput, batch: Batch): Tally {
  const { seed, rounds, first, runs, houseRules = [] } = batch

  const { state: start } = createEncounter(scenario, { seed, houseRules })
  const tally = new Map([[keyOf('runs'), runs]])
  for (let run = first; run < first + runs; run++) {
    const witness = damageCounter(start, tally)
    const battle = openRehearsal(start, { seed: `${seed}/${run}`, houseRules, witness })
    playOut(battle, { rounds })
    const { round, outcome } = battle.state
    count(tally, keyOf('result', outcome?.result ?? 'called', outcome?.side ?? ''))
    count(tally, keyOf('rounds', Math.min(round, rounds)))
  }
  return tally
}

function damageCounter({ ships }: State, tally: Map<string, number>) {
  const fallen = new Set<string>()
  return (events: readonly GameEvent[]): void => {
    for (const event of events) {
      if (event.type !== 'damaged' && event.type !== 'ship-changed') continue
      const ship = ships[event.ship]
      if (!ship) continue
      if (event.type === 'damaged') {
        count(tally, keyOf('shields', ship.side, event.rule), event.shields)
        count(tally, keyOf('hull', ship.side, event.rule), event.hull)
      } else if (event.set.status && ship.status === 'active' && !fallen.has(ship.id)) {
        fallen.add(ship.id)
        count(tally, keyOf('knockouts', ship.side, event.rule))
      }
    }
  }
}

export function mergeTallies(tallies: readonly Tally[]): Tally {
  const merged = new Map<string, number>()
  for (const tally of tallies) for (const [key, amount] of tally) count(merged, key, amount)
  return merged
}
