import { FACINGS, type Hazard, type Ship } from '@aerobrake/events'
import { callForPiloting } from '../../engine/check/called-check.ts'
import { ahead, turned } from '../../engine/hex/geometry.ts'
import { severityOf } from '../../engine/hex/hazards.ts'
import { shove } from '../../engine/move/shove.ts'
import { beginEffect, note, roundEnd, showTo } from '../../engine/play/effects.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { occupant } from '../../engine/ships/fleet.ts'
import { handlingOf } from '../../engine/ships/handling.ts'
import { NO_ACTION } from '../checks/called-checks.ts'
import { bySeverity, hexName } from '../text.ts'
import { ATMOSPHERES, expectedIn } from './hazards.ts'

const ID = 'windstorm'
const DRIFT = 'wind-drift'

const WIND = {
  light: { dc: 20, turnDistance: 1 },
  moderate: { dc: 25, turnDistance: 2 },
  severe: { dc: 30, turnDistance: 3 },
}

function buffet(play: Play, ship: Ship, hazard: Hazard): void {
  const { dc, turnDistance } = WIND[severityOf(hazard)]
  const check = callForPiloting(play, ship, { rule: ID, dc, hazard })
  if (check.success) return
  beginEffect(play, ship, {
    kind: 'handling',
    rule: ID,
    cause: check.roll,
    until: roundEnd(play.state),
    halfSpeed: true,
    turnDistance,
  })
}

function push(play: Play, ship: Ship, hazard: Hazard): void {
  if (handlingOf(ship).flatFooted) return
  const gust = rollDice(play, { rule: DRIFT, ship, sides: FACINGS.length, hazard })
  const origin = { rule: DRIFT, cause: gust.roll }
  const hex = ahead(ship.position, turned(ship.facing, gust.total - 1))
  const blocker = occupant(play.state, hex)
  if (blocker) {
    note(play, ship, origin, LOGGED.driftBlocked)
    showTo(play, ship.side, blocker, gust.roll)
  } else shove(play, ship, [hex], origin)
}

export const windstorm = {
  name: ID,
  hazards: [
    {
      kind: ID,
      step: 'helm-start',
      affect: buffet,
      graded: true,
      rough: true,
      danger: 0.2,
      look: {
        glyph: 'M-6-1q3-4 6 0t6 0M-6 3q3-4 6 0t6 0',
        character: '~',
        dark: '#6fd6c4',
        light: '#0d7f70',
      },
    },
    { kind: ID, step: 'move-end', affect: push },
  ],

  source: ATMOSPHERES,
  text: 'Wind slows a ship whose pilot fails to ride it, and pushes every ship that ends its move in it.',
  rolls: {
    [ID]: {
      text: `As the helm phase starts, a pilot in a windstorm makes a Piloting check: DC ${bySeverity((wind) => WIND[wind].dc)} by severity. Failure halves speed and adds ${bySeverity((wind) => WIND[wind].turnDistance)} to turn distance for the round.`,
      rulings: {
        ...NO_ACTION,
        'The check comes before the helm order': 'The book puts it at the beginning of the phase',
        "Speed is halved after an engineer's boost, and before a pilot action's multiplier":
          'That is the order in which they happen',
        'A failure lasts outside the storm': 'The book ends it with the round',
      },
      check: 'called',
      expected: expectedIn(ID, 'each round'),
      tell: ({ ship }) => `The wind buffets ${ship}`,
    },
    [DRIFT]: {
      text: `A ship that ends its move in a windstorm is pushed one hex. A d${FACINGS.length} gives the way: 1 is forward, then clockwise.`,
      rulings: {
        'Any ship that ends its move in the storm drifts, even after 0 hexes, and keeps its facing':
          'The book moves the ship and does not turn it',
        'An occupied hex cancels the push, and the roll stays in the log': 'Two ships cannot share a hex',
        'A hidden ship that blocks the push is found (House)':
          'The failed push gives it away, as a move that stops short does',
      },
      tell: ({ ship }) => `A gust catches ${ship}`,
    },
  },
  words: { [DRIFT]: { move: (_, { position }) => `drifts to ${hexName(position)}` } },
} as const satisfies Rule
