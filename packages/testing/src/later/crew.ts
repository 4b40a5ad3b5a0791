import fc from 'fast-check'
import { between, maybe, oneOf, type Refit, refitShips } from './fit.ts'

const officers = refitShips(
  fc.record({
    roles: fc.subarray(['chief-mate', 'magic-officer', 'chief-mate', 'none'] as const),
    bonus: between(0, 24),
    level: oneOf([1, 6, 12, 12]),
    arcaneLaboratory: maybe(fc.boolean()),
    imperialShrine: maybe(fc.boolean()),
  }),
  ({ crew = [] }, { roles, bonus, level, ...fittings }) => ({
    ...fittings,
    crew: [
      ...crew,
      ...roles.map((role, index) => ({
        id: `hand-${index}`,
        role,
        level,
        skills: { acrobatics: 10, athletics: bonus, mysticism: bonus, perception: bonus },
        ranks: { athletics: level, mysticism: level, 'physical-science': 1 },
      })),
    ],
  }),
)

export const crew: fc.Arbitrary<Refit> = fc.tuple(officers, fc.boolean()).map(
  ([refit, criticalSuccesses]) =>
    (scenario) =>
      refit({ ...scenario, rulings: { ...scenario.rulings, criticalSuccesses } }),
)
