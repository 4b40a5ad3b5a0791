import type { Ship } from '@aerobrake/events'
import { dealDamage } from '../../engine/damage/damage.ts'
import { arcsToward } from '../../engine/hex/arcs.ts'
import { distance } from '../../engine/hex/geometry.ts'
import { beginEffect, endEffect } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { effectOf, markOf } from '../../engine/ships/effects.ts'
import { isAfloat, shipsOf } from '../../engine/ships/fleet.ts'

const ID = 'blast'
const REACH = 1

/** A destroyed ship blows up, for half its maximum Hull Points or for `most`, whichever is less. */
export function explode(play: Play, ship: Ship, cause?: number, most = Number.POSITIVE_INFINITY): void {
  if (ship.unplaced) return
  const value = Math.min(most, Math.floor(ship.stats.hull / 2))
  if (shipsOf(play.state).some((each) => effectOf(each, 'hit')))
    beginEffect(play, ship, { kind: 'mark', rule: ID, cause, value })
  else strikeNeighbours(play, ship, value, cause)
}

function strikeNeighbours(play: Play, { id, position }: Ship, amount: number, cause?: number): void {
  for (const other of shipsOf(play.state)) {
    if (!isAfloat(other) || other.unplaced || distance(position, other.position) > REACH) continue
    const [quadrant] = arcsToward(other, position)
    dealDamage(play, other, { rule: ID, cause, by: id, amount, quadrant, meetsThreshold: true })
  }
}

/** Sets off the blasts that waited for the phase's hits. */
function setOff(play: Play): void {
  for (const ship of shipsOf(play.state)) {
    const waiting = !isAfloat(ship) && markOf(ship, ID)
    if (!waiting) continue
    endEffect(play, ship, waiting)
    strikeNeighbours(play, ship, waiting.value ?? 0, waiting.cause)
  }
}

export const blast = {
  name: ID,
  steps: [
    { step: 'gunnery-end', run: setOff },
    { step: 'ceasefire', run: setOff },
  ],

  source: 'Core Rulebook, p. 300',
  text: 'A ship that blows up deals half its maximum Hull Points, rounded down, to each adjacent ship, on the quadrant that faces it. Shields apply.',
  rulings: {
    "It waits until all the phase's hits have landed, meets the Damage Threshold, and may set off another":
      'Damage in gunnery is simultaneous, and a blast strikes a quadrant as a weapon does',
    'A ship that is off the map harms nobody': 'It is next to no hex',
  },
  words: { [ID]: { damage: 'The blast hits', unlisted: true } },
} as const satisfies Rule
