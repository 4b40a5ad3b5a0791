import { CLOAK_GRADES, MANEUVERABILITIES, SIZES } from '@aerobrake/events'
import fc from 'fast-check'
import { between, maybe, oneOf, type Refit, refitShips } from './fit.ts'

const posesAs = fc.record({
  size: oneOf(SIZES),
  speed: between(0, 14),
  maneuverability: maybe(oneOf(MANEUVERABILITIES)),
})

export const sensors: fc.Arbitrary<Refit> = refitShips(
  fc.record({
    stealth: fc.oneof(
      fc.constant({}),
      fc.record({ hidden: fc.boolean() }),
      fc.record({ cloaking: oneOf(CLOAK_GRADES) }),
      fc.record({ grayCloaking: oneOf(CLOAK_GRADES) }),
    ),
    disguise: fc.oneof(
      fc.record({ holographicMantle: fc.boolean() }),
      fc.record({ holographicMantle: fc.constant(true), posesAs }),
      fc.record({ reconfigurationSystem: fc.constant(true), posesAs }),
    ),
    dataNet: maybe(fc.constant(true)),
    biocamouflage: maybe(fc.constant(true)),
  }),
  // A ship that starts hidden needs a position.
  ({ position }, { stealth, disguise, ...others }) => ({ ...(position && stealth), ...disguise, ...others }),
)
