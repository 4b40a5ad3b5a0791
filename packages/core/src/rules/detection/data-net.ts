import { distance, type Effect, type Ship, type State } from '@aerobrake/events'
import { beginEffect } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isActive, shipsOf } from '../../engine/ships/fleet.ts'
import { lockOn } from '../crew/science-officer/lock-on.ts'
import { targetSystem } from '../crew/science-officer/target-system.ts'

const ID = 'data-net'
const LINK_HEXES = 20
const SHARED: readonly string[] = [lockOn.name, targetSystem.name]

/** A ship and the allies that it is linked to, directly or through others. Those out of action are among them. */
function netOf(state: State, ship: Ship): Ship[] {
  const fitted = shipsOf(state).filter(
    (each) => each.side === ship.side && each.stats.dataNet && !each.unplaced,
  )
  const net = new Set([ship])
  for (const { position } of net)
    for (const other of fitted) if (distance(position, other.position) <= LINK_HEXES) net.add(other)
  return [...net]
}

const targetOf = (effect: Effect): string | undefined =>
  'on' in effect ? effect.on.target : 'target' in effect ? effect.target : undefined

function share(play: Play, ship: Ship): void {
  if (!isActive(ship) || ship.unplaced) return
  for (const member of netOf(play.state, ship)) {
    const had = ship.effects
    for (const shared of member.effects.filter(({ rule }) => SHARED.includes(rule))) {
      const { id, ...copy } = shared
      if (!had.some((own) => own.rule === shared.rule && targetOf(own) === targetOf(shared)))
        beginEffect(play, ship, copy)
    }
  }
}

export const dataNet = {
  name: ID,
  systems: [{ key: 'dataNet', step: 'gunnery-start', affect: share }],
  extendsSensors(state, ship, target, sensing) {
    if (!ship.stats.dataNet) return sensing
    const members = netOf(state, ship).filter(isActive)
    return {
      ...sensing,
      hexes: Math.min(sensing.hexes, ...members.map(({ position }) => distance(position, target.position))),
    }
  },
  facts: ({ stats }) => (stats.dataNet ? ['Data net'] : []),

  source: 'Pact Worlds, p. 152',
  text: `Allies with \`dataNet\`, each within ${LINK_HEXES} hexes of another, measure sensor range from whichever is nearest the target. As gunnery starts they share each lock on, which does not stack, and each target system, which the first hit uses up for all.`,
  rulings: {
    'A ship that is out of action still passes on what it had, but range is not measured from it':
      'The book keeps the benefit when its source is lost',
    'Scans need no data net to be shared': 'A side always shares them',
  },
} as const satisfies Rule
