import {
  type Density,
  isGasGiant,
  LIMITS,
  PLANET_CLASSES,
  type Planet,
  type PlanetClass,
  type PlanetPlan,
} from '@aerobrake/events'
import type { Play } from '../play/play.ts'
import { pickAtRandom, rollDice } from '../play/roll.ts'

/** Size is a die plus a number. `moons` counts the classes, from tiny up, that a moon may have. */
const CLASSES = {
  tiny: { sides: 8, plus: 2, moons: 0 },
  small: { sides: 8, plus: 6, moons: 0 },
  medium: { sides: 8, plus: 8, moons: 1 },
  large: { sides: 8, plus: 12, moons: 2 },
  'small-gas-giant': { sides: 20, plus: 12, moons: 3 },
  'medium-gas-giant': { sides: 20, plus: 20, moons: 4 },
  'large-gas-giant': { sides: 20, plus: 30, moons: 4 },
}
const LARGEST_WITH_AIR = { thin: 8, normal: 16 }
const MOON_SIZE_GAP = 5
const RINGS_ABOVE = 20
const STORMS_ABOVE = 30

/** Rolls whatever the scenario left open about its planet. */
export function formPlanet(play: Play): void {
  const { planetPlan: plan, atmosphere } = play.state
  if (!plan) return
  const size = plan.size ?? rollSize(play, 'planet-size', plan.class)
  const planet: Planet = {
    name: plan.name,
    class: plan.class,
    size,
    position: plan.position,
    air: plan.air ?? (atmosphere ? atmosphere.density !== 'none' : rollAir(play, plan, size)),
    caustic: ratingOf(plan.caustic, () => die(play, 'caustic', 6)),
    tumult: ratingOf(plan.tumult, () => die(play, 'tumult', 6)),
    radiation: ratingOf(plan.radiation, () => die(play, 'radiation', 20)),
    moons:
      plan.moons?.map((moon) => ({ ...moon, size: moon.size ?? rollMoonSize(play, moon.class, size) })) ??
      rollMoons(play, plan, size),
    rings: rollRings(play, plan, size),
    ringRegion: plan.ringRegion,
    storm: rollStorm(play, plan, size),
  }
  play.emit({
    type: 'planet-formed',
    rule: 'planet',
    planet,
    density: atmosphere?.density ?? densityOf(planet),
  })
}

const die = (play: Play, rule: string, sides: number, plus?: { source: string; value: number }): number =>
  rollDice(play, { rule, sides, modifiers: plus && [plus] }).total

/** The face of a d20, if it comes up at or under the chance. With no chance, it is not rolled. */
function d20AtMost(play: Play, rule: string, chance: number): number | undefined {
  const roll = chance > 0 ? rollDice(play, { rule, sides: 20, chance }) : undefined
  return roll?.success ? roll.total : undefined
}

const ratingOf = (trait: boolean | number | undefined, roll: () => number): number =>
  trait === true ? roll() : trait || 0

function rollSize(play: Play, rule: string, planetClass: PlanetClass): number {
  const { sides, plus } = CLASSES[planetClass]
  return die(play, rule, sides, { source: planetClass, value: plus })
}

/** A gas giant always has air, and so has a caustic world. */
const rollAir = (play: Play, plan: PlanetPlan, size: number): boolean =>
  isGasGiant(plan) || Boolean(plan.caustic) || d20AtMost(play, 'planet-atmosphere', size) !== undefined

function densityOf(planet: Planet): Density {
  if (!planet.air) return 'none'
  if (isGasGiant(planet) || planet.size > LARGEST_WITH_AIR.normal) return 'thick'
  return planet.size > LARGEST_WITH_AIR.thin ? 'normal' : 'thin'
}

const rollMoonSize = (play: Play, moonClass: PlanetClass, planetSize: number): number =>
  Math.max(1, Math.min(planetSize - MOON_SIZE_GAP, rollSize(play, 'moon-size', moonClass)))

/** Each moon is 2 less likely than the one before. */
function rollMoons(play: Play, plan: PlanetPlan, size: number): Planet['moons'] {
  const classes = PLANET_CLASSES.slice(0, CLASSES[plan.class].moons).filter(
    (each) => CLASSES[each].plus + 1 <= size - MOON_SIZE_GAP,
  )
  const moons: Planet['moons'][number][] = []
  while (
    classes.length > 0 &&
    moons.length < LIMITS.moons &&
    d20AtMost(play, 'moon', size - 2 * moons.length)
  ) {
    const { picked = 'tiny' } = pickAtRandom(play, { rule: 'moon-class' }, classes)
    moons.push({ class: picked, size: rollMoonSize(play, picked, size) })
  }
  return moons
}

/** Their density is half the roll that found them. */
function rollRings(play: Play, plan: PlanetPlan, size: number): number {
  const half = (face: number | undefined) => (face ? Math.max(1, Math.floor(face / 2)) : 0)
  if (plan.rings === undefined && isGasGiant(plan)) return half(d20AtMost(play, 'rings', size - RINGS_ABOVE))
  return ratingOf(plan.rings, () => half(die(play, 'rings', 20)))
}

function rollStorm(play: Play, plan: PlanetPlan, size: number): number {
  const storm =
    plan.storm ?? (isGasGiant(plan) && d20AtMost(play, 'storm', size - STORMS_ABOVE) !== undefined)
  return ratingOf(storm, () => die(play, 'storm-rating', 6, { source: 'storm', value: 6 }))
}
