import { FORTIFIED_HULLS } from '@aerobrake/events'
import fc from 'fast-check'
import { between, maybe, oneOf, refitShips } from './fit.ts'

const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, value)
const fitted = sometimes(fc.constant(true))

const parts = fc.record({
  fortifiedHull: sometimes(oneOf(FORTIFIED_HULLS)),
  reinforcedBulkheads: sometimes(between(1, 5)),
  armorBonus: between(0, 6),
  materials: maybe(
    fc.record({
      armor: maybe(oneOf(['adamantine-alloy', 'noqual', 'siccatite'] as const)),
      thrusters: maybe(oneOf(['horacalcum', 'inubrix'] as const)),
      countermeasures: maybe(oneOf(['horacalcum', 'siccatite'] as const)),
      core: maybe(oneOf(['abysium', 'djezet'] as const)),
      sensors: maybe(oneOf(['djezet', 'noqual'] as const)),
    }),
  ),
  autodestruct: fitted,
  selfDestruct: sometimes(fc.boolean()),
  biomechanical: fitted,
  quantumDefender: fitted,
  thrustersPrimer: fitted,
  powersap: fitted,
  ghostDrive: fitted,
  emergencyAccelerator: sometimes(fc.boolean()),
  algalShielding: fitted,
  driftShadowProjector: fitted,
  boosterThrusters: sometimes(fc.array(between(4, 14), { minLength: 1, maxLength: 2 })),
  externalBays: sometimes(between(1, 6)),
})

const drawn = fc.record({
  parts,
  deflectors: sometimes(between(1, 12)),
  ablativePercent: sometimes(between(1, 200)),
  isStation: fitted,
  fromBase: fc.boolean(),
  guns: fc.array(
    fc.record({
      model: oneOf([
        'mining-laser',
        'light-buster-cannon',
        'force-projector',
        'light-explosion-injector',
        'coilgun',
      ]),
      material: maybe(oneOf(['abysium', 'adamantine-alloy', 'inubrix'] as const)),
    }),
    { maxLength: 2 },
  ),
})

const asBase = <Figure>(figure: Figure) => (typeof figure === 'number' ? { base: figure } : figure)

export const defences = refitShips(
  drawn,
  (ship, { parts, deflectors, ablativePercent, isStation, fromBase, guns }) => ({
    ...parts,
    ...(deflectors && { deflectors, shields: 0 }),
    ...(fromBase && { speed: asBase(ship.speed), damageThreshold: asBase(ship.damageThreshold) }),
    ablativeArmor: ablativePercent && Math.floor((ship.hull * ablativePercent) / 100),
    spaceStation: isStation && ship.maneuverability === 'poor',
    weapons: [
      ...(ship.weapons ?? []),
      ...guns.map((gun, index) => ({
        ...gun,
        id: `breaker-${index}`,
        arc: gun.model === 'light-explosion-injector' ? ('forward' as const) : ('turret' as const),
      })),
    ],
  }),
)
