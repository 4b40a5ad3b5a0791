import {
  CLOAKING,
  conceals,
  distance,
  type Ship,
  sensorIncrement,
  sizeClass,
  worldOf,
} from '@aerobrake/events'
import { inHexes } from '../../engine/move/path.ts'
import { changeEffect } from '../../engine/play/effects.ts'
import type { Heading } from '../../engine/rule/move.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { effectOf, isUnder } from '../../engine/ships/effects.ts'
import { incrementsAt } from '../../engine/ships/range.ts'
import { hiding, stopHiding } from '../planets/hiding.ts'
import { SWEEP } from '../planets/sensor-sweep.ts'
import { tableOf } from '../text.ts'

const ID = CLOAKING

/** The highest sensor modifier that each grade defeats. */
const DEFEATS = { 'cut-rate': -2, budget: 0, basic: 2, advanced: 4 }
/** How far a ship under a gray cloak may fly: up to Small, up to Large, and larger. */
const GRAY_HEXES = { small: 10, large: 8, larger: 6 }

const gradeOf = ({ stats }: Ship) => stats.cloaking ?? stats.grayCloaking

function grayLimit({ stats: { size } }: Ship): number {
  if (sizeClass(size) <= sizeClass('small')) return GRAY_HEXES.small
  return sizeClass(size) <= sizeClass('large') ? GRAY_HEXES.large : GRAY_HEXES.larger
}

function escapesSweep({ stats, position }: Ship, target: Ship): boolean {
  const { sensors } = stats
  const grade = isUnder(target, ID) && gradeOf(target)
  if (!grade || !sensors) return false
  return (
    sensors.modifier <= DEFEATS[grade] ||
    incrementsAt(sensorIncrement(stats), distance(position, target.position)) > 1
  )
}

function dropOnThrust(play: Play, ship: Ship, { path, toward, layer }: Heading): void {
  if (!ship.stats.cloaking || (!path && toward === ship.layer)) return
  const cloak = effectOf(ship, 'hidden')
  if (cloak?.rule !== ID) return
  if (conceals(layer, worldOf(play.state))) changeEffect(play, ship, cloak, { rule: hiding.name })
  else stopHiding(play, ship)
}

export const cloaking = {
  name: ID,
  dooms: (_, { rule, ship, target }) =>
    rule === SWEEP && target && escapesSweep(ship, target) ? ID : undefined,
  beforeMove: dropOnThrust,
  barsEnd: (_state, _allowance, { position }, ship) =>
    ship.stats.grayCloaking && isUnder(ship, ID) && distance(ship.position, position) > grayLimit(ship)
      ? `its gray cloak allows ${inHexes(grayLimit(ship))}`
      : undefined,
  traits: { needsPower: true },
  facts(ship) {
    const grade = gradeOf(ship)
    const cloak = ship.stats.grayCloaking ? 'Gray cloak' : 'Cloak'
    return grade ? [`${cloak}, ${grade}: ${isUnder(ship, ID) ? 'up' : 'down'}`] : []
  },

  source: 'Near Space, p. 114; Adventure Path 27, p. 48',
  text: `A ship with a grade in \`cloaking\` or \`grayCloaking\` starts hidden, and cannot cloak again in combat. Sensors of that grade or lower cannot find it, and better ones only within one range increment. Firing ends either cloak. Flying or turning ends a plain one. Under a gray one the ship may fly ${GRAY_HEXES.small} hexes if Small or smaller, ${GRAY_HEXES.large} up to Large, or else ${GRAY_HEXES.larger}.`,
  details: [tableOf(['Grade', 'Defeats a sensor modifier up to'], DEFEATS, (modifier) => [modifier])],
  rulings: {
    "Sensors' grade is read from their modifier": 'Each grade has its own',
    'A plain cloak lasts until its own ship moves or fires': 'Others may fight nearby without its joining in',
    "A gray cloak's limit is measured from where a move starts to where it ends":
      'That is what the map shows of a move',
  },
} as const satisfies Rule
