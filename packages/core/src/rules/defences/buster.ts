import { ARCS, type Ship, signed } from '@aerobrake/events'
import { eachShare, soak, totalOf } from '../../engine/damage/soak.ts'
import { areNeighbours } from '../../engine/hex/arcs.ts'
import { beginEffect } from '../../engine/play/effects.ts'
import type { Blow, Shares, Soak } from '../../engine/rule/damage.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isUnder } from '../../engine/ships/effects.ts'
import { manual } from './sources.ts'

const ID = 'buster'
const DIVERT_DC = 5

function bust(ship: Ship, blow: Blow, shares: Shares): Soak | undefined {
  const struck = blow.weapon?.buster && blow.quadrant && ARCS.find((arc) => arc in shares)
  if (!struck) return undefined
  const { shields } = ship
  const { passed, drained } = soak(ship, blow, shares)
  const overflow = totalOf(passed)
  const [stronger] = ARCS.filter((arc) => areNeighbours(struck, arc)).sort((a, b) => shields[b] - shields[a])
  const beside = eachShare(shields, (points, arc) =>
    areNeighbours(struck, arc)
      ? Math.min(points, (arc === stronger ? Math.ceil : Math.floor)(overflow / 2))
      : 0,
  )
  return {
    passed: { [struck]: Math.floor((overflow - totalOf(beside)) / 2) },
    drained: { ...drained, ...beside },
  }
}

function disrupt(play: Play, { target, hit: { cause } }: Strike): void {
  const until = { round: play.state.round + 1, phase: 'engineering' } as const
  if (!isUnder(target, ID)) beginEffect(play, target, { kind: 'mark', rule: ID, cause, until })
}

export const buster = {
  name: ID,
  properties: [{ key: ID, onHit: disrupt }],
  soaks: bust,
  raisesDc: ({ ship }, { family }, command) =>
    family === 'divert' && isUnder(ship, ID) && 'to' in command && [command.to].flat().includes('shields')
      ? DIVERT_DC
      : 0,

  source: manual(13),
  text: `What a \`buster\` weapon deals beyond the struck quadrant's shields is split between the two quadrants beside it. Half of what their shields cannot soak reaches the hull. After any hit, diverting to shields is at ${signed(DIVERT_DC)} DC in the next engineering phase.`,
  rulings: {
    'An odd point goes to the neighbour with more shields, and neither soaks for the other':
      'The book covers only the even case',
    'An overpower that boosts the shields is harder too': 'It diverts power to them',
  },
  words: {
    [ID]: { mark: ({ ship }) => `Diverting to ${ship}'s shields is at ${signed(DIVERT_DC)} DC next round` },
  },
} as const satisfies Rule
