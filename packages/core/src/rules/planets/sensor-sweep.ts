import { isGasGiant, type Ship, type State } from '@aerobrake/events'
import { callForCheck } from '../../engine/check/called-check.ts'
import { showTo } from '../../engine/play/effects.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { ableCrew, bestAt } from '../../engine/ships/crew.ts'
import { effectOf } from '../../engine/ships/effects.ts'
import { isActive, isAfloat, isHiddenFrom, isLanded, isOffMap } from '../../engine/ships/fleet.ts'
import { inSensorRange, SENSOR_DC_TEXT, sensorDc } from '../checks/sensors.ts'
import { range } from '../combat/range.ts'
import { isClose } from './gravity-well.ts'

export const SWEEP = 'sensor-sweep'

/** What a hiding place adds to the DC: so much for each point of a body's Size, or so much for the air. */
const SIZE_PER_POINT = { cover: 2, moon: 2, gasGiant: 3 }
const LANDED_TIMES_SIZE = 2
const AIR = { flying: 2, landed: 5 }

function concealment(state: State, target: Ship): number {
  const { planet } = state
  if (!planet) return 0
  if (isLanded(target))
    return (target.stats.aerodynamic ? LANDED_TIMES_SIZE * planet.size : 0) + (planet.air ? AIR.landed : 0)
  const cover = effectOf(target, 'cover')
  const moon = cover?.moon === undefined ? undefined : planet.moons[cover.moon]
  const inAir = planet.air && isClose(state, target)
  return (
    (cover ? Math.floor(planet.size / SIZE_PER_POINT.cover) + planet.rings : 0) +
    (moon ? Math.floor(moon.size / SIZE_PER_POINT.moon) : 0) +
    (inAir && isGasGiant(planet) ? Math.floor(planet.size / SIZE_PER_POINT.gasGiant) : 0) +
    (inAir ? AIR.flying : 0)
  )
}

function sweep(play: Play, ship: Ship): void {
  const { state } = play
  if (!isActive(ship) || !ship.stats.sensors) return
  for (const id of state.roster) {
    const target = state.ships[id]
    if (!target || !isAfloat(target) || !isHiddenFrom(ship.side, target)) continue
    const crew = bestAt('computers', ableCrew(ship))
    if (!crew || isOffMap(ship)) return
    const check = callForCheck(play, {
      rule: SWEEP,
      ship,
      crew,
      skill: 'computers',
      dc: sensorDc(play, ship, target) + concealment(state, target),
      systems: ['sensors'],
      usesSensors: true,
      target,
      doomed: inSensorRange(play, ship, target) && !isOffMap(target) ? undefined : LOGGED.outOfRange,
    })
    if (check.success) showTo(play, ship.side, target, check.roll)
  }
}

export const sensorSweeps = {
  name: SWEEP,
  steps: [{ step: 'helm-end', affect: sweep }],

  title: 'Sensor sweeps',
  text: "Each ship makes one free sweep a round for each enemy that is hidden from its side. The best Computers aboard rolls, with the sensor modifier, range, obfuscation and the sensors' condition. The procedure is House, and the bonuses are the source's.",
  details: [
    [
      ['The target is', 'Added to the DC'],
      ['Flying, in cover', `The planet's Size / ${SIZE_PER_POINT.cover} + the density of its rings`],
      ['Between a moon and the planet', `The moon's Size / ${SIZE_PER_POINT.moon}, on top of the row above`],
      ['Inside a gas giant', `Its Size / ${SIZE_PER_POINT.gasGiant}`],
      ['Landed and aerodynamic', `${LANDED_TIMES_SIZE} x the planet's Size`],
      ["Flying in the planet's air", AIR.flying],
      ['On the ground under air', AIR.landed],
    ],
  ],
  rulings: {
    'A ship that is disabled, or has no sensors or no able crew, makes no sweep':
      'It has nothing to sweep with',
  },
  rolls: {
    [SWEEP]: {
      text: `As the helm phase ends, a ship sweeps for each hidden enemy: Computers, ${SENSOR_DC_TEXT}, plus whatever hides it.`,
      rulings: {
        'A sweep beyond sensor range is rolled, and fails':
          'A missing roll would tell the side how far off the ship is',
      },
      check: 'called',
      expected: ({ planetPlan, planet = planetPlan, contacts }) =>
        Object.values(contacts).some(({ status, place }) => status === 'active' && (planet || !place))
          ? 'rarely'
          : undefined,
      // These would say where the ship is hiding, and how far off.
      secrecy: { dc: 'never', modifiers: [range.name] },
      tell: ({ ship, target }) => `${ship} sweeps for ${target}`,
      results: () => ['found', 'nothing'],
      part: 'search',
    },
  },
} as const satisfies Rule
