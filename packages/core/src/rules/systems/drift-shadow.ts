import type { Ship } from '@aerobrake/events'
import { distance } from '../../engine/hex/geometry.ts'
import { beginEffect, changeEffect, endEffect } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isActive, isAfloat, shipsOf } from '../../engine/ships/fleet.ts'

const ID = 'drift-shadow'
const KEY = 'driftShadowProjector'
const SHADOW = { hexes: 10, rating: 2 }

const casts = (ship: Ship) => ship.stats[KEY] && isActive(ship) && !ship.unplaced

/** `leaving` is a ship that the GM is about to remove. */
function measure(play: Play, leaving?: Ship): void {
  const ships = shipsOf(play.state).filter((ship) => ship !== leaving)
  const projectors = ships.filter(casts)
  for (const ship of ships) {
    const near = projectors.filter(
      ({ position }) => isAfloat(ship) && !ship.unplaced && distance(position, ship.position) <= SHADOW.hexes,
    )
    const value = SHADOW.rating * near.length
    const shadow = markOf(ship, ID)
    if (value === 0) endEffect(play, ship, shadow)
    else if (!shadow) beginEffect(play, ship, { kind: 'mark', rule: ID, value })
    else if (shadow.value !== value) changeEffect(play, ship, shadow, { value })
  }
}

export const driftShadow = {
  name: ID,
  systems: [
    { key: KEY, step: 'helm-end', affect: (play) => measure(play) },
    { key: KEY, step: 'round-end', affect: (play) => measure(play) },
  ],
  onPutOut(play, ship) {
    if (ship.stats[KEY]) measure(play)
  },
  onRemoved(play, ship, removed) {
    if (ship.id === removed && ship.stats[KEY]) measure(play, ship)
  },
  facts(ship) {
    const shadow = markOf(ship, ID)
    return shadow ? [`In a Drift shadow: rating ${shadow.value} lower`] : []
  },

  title: 'Drift shadow projector',
  source: 'Adventure Path 7, p. 47',
  text: `Drift ratings are ${SHADOW.rating} lower for each ship with \`driftShadowProjector\` within ${SHADOW.hexes} hexes. Below 1, a ship cannot enter or leave the Drift. Drift travel is the GM's to play, so each ship's card only says how deep its shadow is, as the helm phase and the round end.`,
  rulings: {
    'A ship knows that it is in a shadow, but not whose': 'Its own Drift engine tells it',
    'It shadows its own ship and its friends, and stops when the ship is disabled':
      'The rule spares nobody, and it draws power',
  },
  words: {
    [ID]: {
      unlisted: true,
      mark: ({ ship }, { value }) =>
        `${ship} is in a Drift shadow, which lowers its Drift rating by ${value}`,
      end: ({ ship }) => `${ship} is clear of the Drift shadow`,
    },
  },
} as const satisfies Rule
