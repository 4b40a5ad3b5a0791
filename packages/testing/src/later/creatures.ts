import type { ScenarioInput } from '@aerobrake/events'
import fc from 'fast-check'
import { between, type GeneratedShip, maybe, oneOf, type Refit, refitShips } from './fit.ts'

const BITE = { id: 'bite', arc: 'turret', range: 'short', melee: true, damage: '4d8' } as const

const TABLES: readonly GeneratedShip['criticalTable'][] = [
  undefined,
  [
    { upTo: 30, name: 'Claws', effect: 'gunner' },
    { upTo: 60, name: 'Wings', effect: 'pilot', also: ['science-officer'], weapons: [BITE.id] },
    { upTo: 80, name: 'Heart', effect: 'engineer', ability: 'hold', from: 'malfunctioning' },
    { upTo: 100, name: 'Nerves', effect: 'all' },
  ],
  [
    { upTo: 20, effect: 'arc', escapeDc: -1, rounds: 3 },
    { upTo: 40, name: 'Maw', effect: 'off', weapons: [BITE.id], rounds: 1 },
    { upTo: 50, name: 'Glands', effect: 'off', ability: 'regeneration' },
    { upTo: 60, name: 'Husk', effect: 'none' },
    { upTo: 70, effect: 'engines' },
    { upTo: 95, name: 'Brain', effect: 'daze' },
  ],
]

const flag = maybe(fc.constant(true))
const goodSkill = maybe(between(0, 24))

const bodies = fc.record({
  isCreature: oneOf([true, true, false]),
  keepsCrew: fc.boolean(),
  criticalTable: oneOf(TABLES),
  hold: fc.record({ dc: between(5, 30), oneSided: flag }),
  swallow: maybe(
    fc.record({
      holds: oneOf(['medium', 'colossal'] as const),
      atOnce: oneOf([true, true, false]),
      damage: oneOf(['4d4', '2d6+2']),
      emp: flag,
      eachRound: flag,
      ac: between(5, 20),
      tl: between(5, 20),
      damageThreshold: oneOf([0, 5]),
      hole: between(1, 30),
      dc: between(15, 35),
      holeDc: between(5, 25),
    }),
  ),
  abilities: fc.record({
    retreats: flag,
    deathThroes: flag,
    teleportation: flag,
    biologicalRedundancy: flag,
    regeneration: flag,
    crystalline: flag,
    empResistance: flag,
    gravitonResistance: flag,
    cunningPredator: goodSkill,
    fearsome: goodSkill,
    realignEnergy: goodSkill,
    speedBurst: flag,
    titanicSlam: maybe(fc.constant('3d6')),
  }),
})

const beasts = refitShips(
  bodies,
  (ship, { isCreature, keepsCrew, criticalTable, hold, swallow, abilities }) =>
    isCreature
      ? {
          creature: {
            ...abilities,
            hold,
            swallow,
            actions: keepsCrew
              ? undefined
              : [{ role: 'pilot' }, { role: 'engineer' }, { role: 'gunner', count: 2, bonus: 20 }],
          },
          criticalTable,
          crew: keepsCrew ? ship.crew : [],
          uplink: keepsCrew ? ship.uplink : undefined,
          weapons: [...(ship.weapons ?? []), BITE],
        }
      : {},
)

/** Puts the second ship beside the first, where it can be bitten at once. */
function closeIn(scenario: ScenarioInput): ScenarioInput {
  const [first] = scenario.ships
  const position = first?.position && { q: first.position.q + 1, r: first.position.r }
  if (
    !position ||
    scenario.ships.some((ship) => ship.position?.q === position.q && ship.position.r === position.r)
  )
    return scenario
  return {
    ...scenario,
    ships: scenario.ships.map((ship, index) =>
      index > 1 ? ship : { ...ship, speed: 1, ...(index && { position }) },
    ),
  }
}

const BAYS = ['hangar', 'shuttleBay', 'launchTubes', 'dockingCanopy', 'hiveBay'] as const

/** Stows a fighter in one of the ships. Its place in the roster varies, since a side must put it there when it launches. */
const carriers = fc
  .record({ index: between(0, 3), bay: oneOf(BAYS), at: between(1, 4), hull: between(1, 40) })
  .map(
    ({ index, bay, at, hull }): Refit =>
      (scenario) => {
        const carrier = scenario.ships[index % scenario.ships.length]
        if (!carrier) return scenario
        const fighter: GeneratedShip = {
          id: 'fighter',
          side: carrier.side,
          carriedBy: carrier.id,
          hivePod: bay === 'hiveBay' || undefined,
          tier: 1,
          size: 'tiny',
          speed: 1,
          maneuverability: 'perfect',
          hull,
          damageThreshold: 0,
          ac: 14,
          tl: 14,
          shields: 8,
          powerCore: 60,
          physicalDR: 0,
          weapons: [{ id: 'gun-0', model: 'coilgun', arc: 'turret' }],
          crew: [
            { id: 'pilot-0', role: 'pilot', skills: { piloting: 8 } },
            { id: 'gunner-1', role: 'gunner', skills: { gunnery: 8 } },
          ],
        }
        const ships = scenario.ships.map((ship) =>
          ship === carrier ? { ...ship, bays: { [bay]: 1 } } : ship,
        )
        return { ...scenario, ships: ships.toSpliced(at, 0, fighter) }
      },
  )

export const creatures: fc.Arbitrary<Refit> = fc
  .tuple(oneOf([closeIn, closeIn, undefined]), fc.option(beasts, { nil: undefined }), maybe(carriers))
  .map((refits) => (scenario) => refits.reduce((sofar, refit) => refit?.(sofar) ?? sofar, scenario))
