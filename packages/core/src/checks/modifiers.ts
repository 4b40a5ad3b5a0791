import { obfuscation } from '../atmosphere/obfuscation.ts'
import { distance } from '../hex/geometry.ts'
import { tumult } from '../planets/tumult.ts'
import type { ModifierRule } from '../play/play.ts'
import { bonusIn } from '../ships/crew.ts'
import { rangePenalty } from '../ships/range.ts'
import { conditionAt, stepsInForce, systemName, worstSteps } from '../ships/systems.ts'

//                       nominal, glitching, malfunctioning, wrecked
const OWN_SYSTEM = [0, -2, -4, -4]
const POWER_CORE = [0, 0, -2, -4]

const ownBonus: ModifierRule = ({ crew, skill, fixedBonus }) =>
  fixedBonus ?? (crew && { source: skill, value: bonusIn(crew, skill) })

const shipModifier: ModifierRule = ({ ship, skill, fixedBonus }) => {
  const value = ship.stats.modifiers[skill]
  return value && !fixedBonus ? { source: 'ship', value } : undefined
}

const computer: ModifierRule = (check) =>
  check.computer ? { source: 'computer', value: check.ship.stats.computer.bonus } : undefined

const sensors: ModifierRule = ({ ship: { stats }, usesSensors }) =>
  usesSensors && stats.sensors ? { source: 'sensors', value: stats.sensors.modifier } : undefined

const sensorRange: ModifierRule = ({ ship, target, usesSensors }) =>
  usesSensors && target && ship.stats.sensors
    ? rangePenalty(ship.stats.sensors.range, distance(ship.position, target.position))
    : undefined

const damagedSystem: ModifierRule = ({ ship, systems = [], action }) => {
  const steps = action?.ignoresDamage ? 0 : worstSteps(ship, systems)
  const worst = steps && systems.find((system) => stepsInForce(ship, system) === steps)
  return worst
    ? { source: `${conditionAt(steps)} ${systemName(worst)}`, value: OWN_SYSTEM[steps] ?? 0 }
    : undefined
}

const damagedCore: ModifierRule = ({ ship, action }) => {
  const steps = action && action.role !== 'engineer' ? stepsInForce(ship, 'powerCore') : 0
  return steps ? { source: `${conditionAt(steps)} power core`, value: POWER_CORE[steps] ?? 0 } : undefined
}

/** Every standing source of a bonus or penalty, in the order that a roll lists them. */
export const MODIFIER_RULES: readonly ModifierRule[] = [
  ownBonus,
  shipModifier,
  computer,
  sensors,
  sensorRange,
  damagedSystem,
  damagedCore,
  obfuscation,
  tumult,
]
