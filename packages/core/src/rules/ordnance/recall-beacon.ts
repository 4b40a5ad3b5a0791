import {
  type CommandOf,
  FACINGS,
  type Facing,
  type Ship,
  sameHex,
  shipName,
  sizeValue,
} from '@aerobrake/events'
import { byOwnTier } from '../../engine/action/choices.ts'
import { weaponOf } from '../../engine/attack/mounts.ts'
import { distance, heading, turned } from '../../engine/hex/geometry.ts'
import { nearestFreeHex } from '../../engine/move/free-hexes.ts'
import { whyPinned } from '../../engine/move/helm.ts'
import { setDown } from '../../engine/move/shove.ts'
import { endEffect } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { type Act, action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { effectOf } from '../../engine/ships/effects.ts'
import { isLanded, shipsSeenBy } from '../../engine/ships/fleet.ts'
import { COMPASS, dcText, hexName } from '../text.ts'
import { asObstacles, isGone, laidBy } from './mine.ts'

const ID = 'recall-beacon'
export const PUCK = 'warp-puck'
const NAME = 'warp puck'
const DC = 15
/** Reach is the transposition rating times this less the ship's size value. */
const REACH = 8
/** Each so much over the DC buys one turn, or the rating in hexes. */
const MARGIN = 5

type Command = CommandOf<typeof ID>

const puckAt = (ship: Ship, { hex }: Command) =>
  laidBy(ship, PUCK).find(({ position }) => sameHex(position, hex))

/** As near to one facing as some turns from another come. */
function turnedToward(from: Facing, to: Facing, turns: number): Facing {
  const right = heading(turned(to, -heading(from)))
  const left = FACINGS.length - right
  return turned(from, right <= left ? Math.min(turns, right) : -Math.min(turns, left))
}

function usePuck({ play, ship, command, cause }: Act<Command>): void {
  endEffect(play, ship, puckAt(ship, command), cause)
}

function jump(act: Act<Command>): void {
  const { play, state, ship, command, margin, critical } = act
  const { hex, facing = ship.facing } = command
  const { transposition: rating = 1 } = weaponOf(ship, puckAt(ship, command)?.weapon ?? '')
  const short = distance(ship.position, hex) - rating * (REACH - sizeValue(ship.stats.size))
  const turns = Math.floor(margin / MARGIN) - Math.max(0, Math.ceil(short / rating))
  usePuck(act)
  if (turns < 0) return
  const position = sameHex(hex, ship.position) ? hex : nearestFreeHex(state, hex)
  setDown(play, ship, { position, facing: critical ? facing : turnedToward(ship.facing, facing, turns) }, act)
}

export const recallBeacon = {
  name: ID,
  properties: [{ key: 'transposition' }],
  actions: [
    action({
      type: ID,
      role: 'science-officer',
      acts: 'on-turn',
      summary: 'Before the ship moves, jump to one of its warp pucks.',
      needs: {
        what: 'a warp puck launcher',
        has: ({ ship }) => ship.stats.weapons.some(({ transposition }) => transposition),
      },
      barred: (actor) =>
        whyPinned(actor, actor.ship) ??
        (isLanded(actor.ship) || effectOf(actor.ship, 'allowance')?.allowance.near
          ? refusal('cannot-act', `${shipName(actor.state, actor.ship.id)} is keeping to the planet.`)
          : undefined),
      choices: ({ ship }, who) =>
        laidBy(ship, PUCK).flatMap(({ position }) =>
          FACINGS.map((_, turns) => ({ ...who, hex: { ...position }, facing: turned(ship.facing, turns) })),
        ),
      refuse({ state, ship }, command) {
        if (!puckAt(ship, command))
          return refusal(
            'illegal-choice',
            `${shipName(state, ship.id)} has no ${NAME} at ${hexName(command.hex)}.`,
          )
        const other = shipsSeenBy(state, ship.side).find(
          (each) => each !== ship && sameHex(each.position, command.hex),
        )
        return other && refusal('illegal-choice', `${shipName(state, other.id)} is in that hex.`)
      },
      check: byOwnTier(DC),
      succeed: jump,
      fail: usePuck,
      critical: 'The ship arrives with any facing.',
      tell: (_, { hex }) => `calls on the ${NAME} at ${hexName(hex)}`,
    }),
  ],
  obstacles: asObstacles(PUCK, NAME),

  source: 'Starship Operations Manual, p. 17',
  text: `A weapon with \`transposition: N\` lays harmless warp pucks as mines. Before the ship moves, Computers, ${dcText(DC)}, jumps it to the puck in a \`hex\`, and it then moves as usual. It reaches N x (${REACH} - its size value) hexes. Each ${MARGIN} over buys N hexes more, or one turn toward \`facing\`.`,
  rulings: {
    'The margin goes on reach first': 'A turn is no use to a ship that stays put',
    'The puck is used up even if the check fails or it is out of reach': 'The action uses it',
    'A ship that is held, landed or taking cover cannot jump': 'It could not fly there either',
  },
  words: {
    [ID]: { move: (_, { position, facing }) => `jumps to ${hexName(position)}, facing ${COMPASS[facing]}` },
    [PUCK]: {
      look: { name: NAME, glyph: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0M0-2 2 0 0 2-2 0Z', character: '°' },
      end: isGone(NAME),
    },
  },
} as const satisfies Rule
