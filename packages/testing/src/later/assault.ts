import fc from 'fast-check'
import { between, maybe, oneOf, type Refit, refitShips } from './fit.ts'

const ARMS = [
  { id: 'prow', model: 'light-ramming-prow', arc: 'forward' },
  { id: 'grapnel', range: 'long', damage: '1d4', anchoring: true, arc: 'turret' },
  { id: 'pod', model: 'breaching-pod', arc: 'turret', limitedFire: 3 },
  { id: 'robot-pod', model: 'breaching-pod', arc: 'turret', robots: 'skilled' },
  { id: 'stinger', range: 'long', damage: '2d6', pathogen: true, arc: 'turret' },
  { id: 'claw', range: 'short', damage: '2d4', melee: true, arc: 'turret' },
] as const

const fitted = refitShips(
  fc.record({
    arms: fc.subarray([...ARMS], { minLength: 2 }),
    hands: oneOf([0, 3, 8, 40]),
    keyAbility: between(0, 6),
    isUnshielded: fc.boolean(),
    fields: fc.record({
      minimumCrew: maybe(between(1, 8)),
      spines: maybe(oneOf([1, 5, 'creature'] as const)),
      combatTraining: maybe(oneOf(['skilled', 'elite'] as const)),
      biometricLocks: maybe(fc.boolean()),
      computerCountermeasures: maybe(between(1, 4)),
      antipersonnelWeapon: maybe(fc.record({ level: between(1, 10), heavy: fc.boolean() })),
      medicalBay: maybe(fc.boolean()),
    }),
  }),
  ({ weapons = [], crew = [], shields }, { arms, hands, keyAbility, isUnshielded, fields }) => ({
    ...fields,
    weapons: [...weapons, ...arms],
    complement: crew.length + hands,
    crew: crew.map((member) => ({ ...member, keyAbility })),
    // Pods and pathogens need a bare hull.
    shields: isUnshielded ? 0 : shields,
  }),
)

/** Rams and anchors need ships close together, and one that is quick enough to catch the others. */
const CLOSE_QUARTERS = [
  { position: { q: 0, r: 0 }, facing: 'n', speed: 3, turnDistance: 4, modifiers: { piloting: 30 } },
  { position: { q: 0, r: -1 }, facing: 's', speed: 0 },
  {
    position: { q: 0, r: -3 },
    facing: 's',
    speed: 4,
    turnDistance: 4,
    modifiers: { piloting: 20 },
  },
  { position: { q: 0, r: 2 }, facing: 'n', speed: 0 },
] as const

export const assault: fc.Arbitrary<Refit> = fc
  .tuple(fitted, oneOf([true, true, false]), fc.boolean())
  .map(([refit, isClose, printedBoardingResistance]) => (scenario) => {
    const { ships, rulings } = refit(scenario)
    const gathers = isClose && ships.length <= CLOSE_QUARTERS.length
    return {
      ...scenario,
      rulings: { ...rulings, printedBoardingResistance },
      ships: gathers ? ships.map((ship, index) => ({ ...ship, ...CLOSE_QUARTERS[index] })) : ships,
    }
  })
