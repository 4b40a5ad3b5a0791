import { type Ship, signed } from '@aerobrake/events'
import { beginEffect, endEffects, setCounter } from '../../engine/play/effects.ts'
import type { Heading } from '../../engine/rule/move.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { counterOf, markOf } from '../../engine/ships/effects.ts'
import { raisesScans } from './scan-dc.ts'

const ID = 'biocamouflage'
const DC = { steady: 5, mistaken: 4 }

/** One more than the hexes of its last move, so that 0 is for a ship that has yet to move. */
const PACE = `${ID}:pace`
const MANEUVERED = `${ID}:maneuvered`

const isSteady = (ship: Ship): boolean => ship.stats.biocamouflage === true && !counterOf(ship, MANEUVERED)

function watchCourse(play: Play, ship: Ship, { path, toward, allowance }: Heading): void {
  if (!ship.stats.biocamouflage) return
  const pace = path.length + 1
  const isStraight =
    !/[LR]/.test(path) && !allowance.course && allowance.finish !== 'about' && toward === ship.layer
  const maneuvers = !isStraight || pace !== (counterOf(ship, PACE) || pace)
  setCounter(play, ship, PACE, path.split('F').length, { rule: ID })
  setCounter(play, ship, MANEUVERED, Number(maneuvers), { rule: ID })
  if (maneuvers) endEffects(play, ship, ({ rule }) => rule === ID)
}

export const biocamouflage = {
  name: ID,
  beforeMove: watchCourse,
  raisesDc: raisesScans((_, ship, target) =>
    isSteady(target) ? DC.steady + (markOf(target, ID, ship.id) ? DC.mistaken : 0) : 0,
  ),
  foilsScan(play, ship, target, { margin, cause }) {
    if (margin < 0 && isSteady(target) && !markOf(target, ID, ship.id))
      beginEffect(play, target, { kind: 'mark', rule: ID, cause, target: ship.id })
    return 0
  },
  facts: (ship) =>
    ship.stats.biocamouflage ? [`Biocamouflage: ${isSteady(ship) ? 'steady' : 'broken'}`] : [],

  source: 'Adventure Path 20, p. 47',
  text: `\`biocamouflage\` gives ${signed(DC.steady)} to the DC of a scan, if the ship's last move was straight and as long as the one before. A ship whose scan fails takes it for a rock, and finds scans ${DC.mistaken} harder until it turns or changes speed.`,
  rulings: {
    'The penalty is added to the DC': 'A modifier on the roll would show that the rock is a ship',
    'It starts steady, and any straight first move keeps it so': 'There is no earlier speed to differ from',
  },
  words: {
    [ID]: {
      unlisted: true,
      mark: ({ ship, target }) => `${target}'s sensors take ${ship} for a rock`,
      end: ({ ship, target }) => `${target}'s sensors no longer take ${ship} for a rock`,
    },
  },
} as const satisfies Rule
