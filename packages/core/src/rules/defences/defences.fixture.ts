import { parseScenario } from '@aerobrake/core'
import type { Shields, ShipInput } from '@aerobrake/events'
import { narrate } from '@aerobrake/replay'
import { type Scene, type Script, testShip } from '@aerobrake/testing'
import { armedWith, atGunnery, hit, raider } from '../combat/skirmish.fixture.ts'

type Weapon = Parameters<typeof armedWith>[0]

export const quadrants = (forward: number, port = forward, starboard = port, aft = port): Shields => ({
  forward,
  port,
  starboard,
  aft,
})

/** The kestrel, with such a gun, is about to fire on such a raider's forward quadrant. */
export const facing = (weapon: Weapon, target: Partial<ShipInput>): Scene =>
  atGunnery(armedWith(weapon), raider(target))

/** The same, once the hit has landed. */
export const struck = (
  weapon: Weapon,
  target: Partial<ShipInput>,
  damage: number | number[],
  landing?: Script,
  die?: number,
): Scene => hit(facing(weapon, target), damage, landing, die)

/** The whole narration so far, as the host or one side reads it. */
export const story = ({ encounter }: Scene, side?: string): string =>
  narrate(side ? encounter.as(side).log : encounter.log)
    .map(({ text }) => text)
    .join('\n')

/** A ship as its scenario stores it. */
export const parsed = (ship: Partial<ShipInput>) => parseScenario({ ships: [testShip(ship)] }).ships[0]
