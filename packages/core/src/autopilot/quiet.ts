import { type Command, LIMITS } from '@aerobrake/events'
import type { Bridge } from './bridge.ts'
import { staysDown } from './tactic.ts'

/** Ships that only sit on the ground wait this many rounds at a time. */
const VIGIL = 10

/** The rounds for which a ship has nothing to do but climb, or sit where it landed. */
function quietRounds({ ship, tactic, opposed }: Bridge): number {
  if (opposed) return 0
  if (ship.layer === 'ground') return staysDown(tactic) ? VIGIL : 0
  return tactic === 'climb' ? (ship.counters.climb ?? 0) : 0
}

/** One `wait` in place of many rounds in which no ship has anything to decide. */
export function waitOutQuiet(bridges: readonly Bridge[], roundsLeft: number): Command | undefined {
  if (bridges[0]?.state.phase !== 'engineering') return undefined
  const rounds = Math.min(roundsLeft, LIMITS.quietRounds, ...bridges.map(quietRounds))
  if (rounds < 2) return undefined
  const climb = bridges.filter(({ ship }) => ship.layer !== 'ground').map(({ ship }) => ship.id)
  return { type: 'wait', rounds, ...(climb.length > 0 && { climb }) }
}
