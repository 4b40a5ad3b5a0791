import type { Ship } from '@aerobrake/events'
import { distance } from '../../engine/hex/geometry.ts'
import type { ModifierRule } from '../../engine/rule/check.ts'
import type { Situation } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { RANGE_INCREMENT } from '../../engine/ships/range.ts'
import { tierDc } from '../../engine/ships/tier.ts'
import { rangePenalty } from '../combat/range.ts'
import { dcText } from '../text.ts'

const ID = 'sensors'
const INCREMENTS = 5
const DC = 5

export const inSensorRange = ({ stats: { sensors }, position }: Ship, target: Ship): boolean =>
  sensors && distance(position, target.position) <= INCREMENTS * RANGE_INCREMENT[sensors.range]

/** The DC of any check that one ship's sensors make against another. */
export const sensorDc = ({ state, rules }: Situation, ship: Ship, target: Ship): number =>
  rules
    .hooks('sensorDc')
    .reduce((dc, more) => dc + more(state, ship, target), tierDc(DC, target) + target.stats.countermeasures)

export const SENSOR_DC_TEXT = `${dcText(DC, "the target's")} + its countermeasures + any tumult`

const modifier: ModifierRule = ({ ship: { stats }, usesSensors }) =>
  usesSensors && stats.sensors ? { source: ID, value: stats.sensors.modifier } : undefined

const range: ModifierRule = ({ ship, target, usesSensors }) =>
  usesSensors && target && ship.stats.sensors
    ? rangePenalty(ship.stats.sensors.range, distance(ship.position, target.position))
    : undefined

export const sensors = {
  name: ID,
  modifiers: [modifier, range],

  text: `A check that uses the sensors adds their modifier and the penalty for range, against ${SENSOR_DC_TEXT}. They reach ${INCREMENTS} range increments.`,
  rulings: {
    "The sensors' modifier and range apply to scan, target system, lock on and improve countermeasures":
      'The book names the modifier for only some of these, but also gives it to any skill used with the sensors',
  },
  words: { [ID]: { origin: ({ ship }) => `${ship}'s sensors` } },
} as const satisfies Rule
