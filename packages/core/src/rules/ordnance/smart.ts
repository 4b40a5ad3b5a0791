import { type Hex, MINE, sameHex } from '@aerobrake/events'
import { rollDamage } from '../../engine/attack/hits.ts'

import { along, distance } from '../../engine/hex/geometry.ts'
import { neighboursOf } from '../../engine/move/free-hexes.ts'
import { changeEffect, endEffect } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isActive, shipsSeenBy } from '../../engine/ships/fleet.ts'
import { placedOn } from '../../engine/ships/placed.ts'
import { type Laid, laidUnder, launcherOf } from './mine.ts'

const ID = 'smart'
const RANGE = 20

/** The next hex toward the nearest enemy, if one is free. */
function nextHex({ state }: Play, { layer: { side }, mine: { position: from } }: Laid): Hex | undefined {
  const ships = shipsSeenBy(state, side)
  const [goal] = ships
    .filter((ship) => ship.side !== side && isActive(ship))
    .map(({ position }) => position)
    .sort((a, b) => distance(from, a) - distance(from, b))
  if (!goal || distance(from, goal) > RANGE) return undefined
  const taken = [...ships, ...placedOn(state).filter(({ ship }) => state.ships[ship]?.side === side)]
  return [along(from, goal, 1), ...neighboursOf(from)].find(
    (hex) =>
      distance(hex, goal) < distance(from, goal) && !taken.some(({ position }) => sameHex(position, hex)),
  )
}

function creep(play: Play, laid: Laid): void {
  const { state, rules } = play
  const { layer, mine } = laid
  const weapon = launcherOf(laid)
  // An earlier mine may have run into this one.
  const position = weapon.smart && layer.effects.includes(mine) && nextHex(play, laid)
  if (!position) return
  const struck = rules.hooks.obstacles
    .flatMap((obstacles) => obstacles(state, layer, distance(layer.position, position)))
    .find((obstacle) => sameHex(obstacle.position, position))
  changeEffect(play, layer, mine, { position })
  if (!struck) return
  const damage = rollDamage(play, layer, weapon, undefined, { unaided: true })
  endEffect(play, layer, mine, damage?.roll)
  if (damage) struck.hit(play, layer, damage.amount, damage.roll)
}

export const smart = {
  name: ID,
  properties: [{ key: 'smart' }],
  steps: [
    {
      step: 'helm-end',
      run(play) {
        for (const laid of laidUnder(play.state, MINE)) creep(play, laid)
      },
    },
  ],

  title: 'Smart mines',
  source: 'Starship Operations Manual, p. 17',
  text: `As each helm phase ends, a \`smart\` weapon's mine moves a hex toward the nearest enemy within ${RANGE}. It goes round its own side's mines, and explodes on an enemy's or on any other obstacle.`,
  rulings: {
    'It stops beside a ship, and waits for it to move': "Only a ship's move sets a mine off",
    'It ignores hidden and disabled ships': 'Its side sees no threat there',
    'What it explodes on takes its damage': 'Nothing else is in the hex',
  },
} as const satisfies Rule
