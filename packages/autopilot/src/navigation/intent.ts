import { ahead, type Destination, markOf } from '@aerobrake/core'
import { type PlainCommand, sameHex } from '@aerobrake/events'
import { usualHit } from '../bridge/arsenal.ts'
import type { Bridge, Foe, Pose } from '../bridge/bridge.ts'

/** What it is worth to carry each one out, in usual hits. */
const WORTH = { ram: 4, glance: 2, mines: 1 }
/** A shorter move leaves no room for mines. */
const MINE_RUN = 4

export const isNoseOn = ({ position, facing }: Pose, { place }: Foe): boolean =>
  sameHex(ahead(position, facing), place.position)

/** What a move gains by carrying out what the crew have declared: a ram, a glancing blow or a run of mines. */
export function intentFor({ ship, foes }: Bridge): ((move: Destination) => number) | undefined {
  const isRamming = ship.effects.some((effect) => effect.kind === 'allowance' && effect.allowance.ram)
  const glance = markOf(ship, 'glancing-blow' satisfies PlainCommand['type'])
  const mines = markOf(ship, 'lay-mines' satisfies PlainCommand['type'])
  if (!isRamming && !glance && !mines) return undefined

  const struck = foes.find(({ id }) => id === glance?.target)
  return (move) =>
    usualHit(ship) *
    ((isRamming && move.flyby ? WORTH.ram : 0) +
      (struck && isNoseOn(move, struck) ? WORTH.glance : 0) +
      (mines && move.hexes >= MINE_RUN ? WORTH.mines : 0))
}
