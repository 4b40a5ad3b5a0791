import { hexName } from '@aerobrake/core'
import type { Hex, Ship } from '@aerobrake/events'
import type { Bridge } from '../bridge/bridge.ts'

/** Among rocks, whether one would block the ship's direct fire from a hex, and so the enemy's too. */
export function screenFor(
  bridge: Bridge,
  target: Pick<Ship, 'position' | 'layer'>,
): ((from: Hex) => boolean) | undefined {
  const { state, rules, ship, weapons } = bridge
  if (!state.hazards?.some(({ kind }) => rules.hazards.get(kind)?.solid)) return undefined
  const weapon = weapons.find(({ tracking }) => !tracking)
  if (!weapon) return undefined
  // Tracing a line is slow, and each hex is asked about for several facings.
  const traced = new Map<string, boolean>()
  return (position) => {
    const key = hexName(position)
    const isBlocked =
      traced.get(key) ??
      rules.hooks.barsShot.some((bars) => bars(bridge, { ...ship, position }, weapon, target))
    traced.set(key, isBlocked)
    return isBlocked
  }
}
