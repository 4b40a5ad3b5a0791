import { BOOK, fieldsTakenBy, type HazardKind } from '@aerobrake/core'
import {
  FACINGS,
  type HazardField,
  RADIATION_LEVELS,
  type ScenarioInput,
  SEVERITIES,
} from '@aerobrake/events'
import fc from 'fast-check'
import { between, maybe, oneOf, type Refit } from './fit.ts'

type TypedHazard = NonNullable<ScenarioInput['hazards']>[number]

const hex = fc.record({ q: between(-6, 6), r: between(-6, 6) })
const facing = oneOf(FACINGS)
const dice = oneOf(['1d4', '2d6+1', '1d4x2'])

function regionFor({ covers: [least, most] = [1, 99] }: HazardKind) {
  const hexes = fc.record({
    hexes: fc.uniqueArray(hex, {
      minLength: least,
      maxLength: Math.min(most, 30),
      selector: ({ q, r }) => `${q},${r}`,
      size: 'max',
    }),
  })
  return most < 99 ? hexes : fc.oneof(hexes, fc.record({ center: hex, radius: between(0, 4) }))
}

const valuesFor = (kind: HazardKind): { [Field in HazardField]: fc.Arbitrary<TypedHazard[Field]> } => ({
  severity: oneOf(SEVERITIES),
  layers: fc.constant(undefined),
  region: regionFor(kind),
  nature: oneOf(['obscuring', 'bacteria', 'flares'] as const),
  heading: facing,
  speed: between(1, 6),
  tail: between(0, 3),
  star: facing,
  toward: facing,
  edge: fc.record({ q: between(-20, 20), r: between(-20, 20) }),
  pull: between(1, 3),
  damage: dice,
  blast: dice,
  points: between(1, 30),
  radiation: oneOf(RADIATION_LEVELS),
  dc: between(5, 25),
  attack: between(0, 15),
  defense: between(0, 15),
  chance: between(1, 100),
  due: between(1, 3),
})

function hazardOf(kind: HazardKind): fc.Arbitrary<TypedHazard> {
  const values = valuesFor(kind)
  const fields = fieldsTakenBy(kind).map(
    (field) => [field, kind.needs?.includes(field) ? values[field] : maybe<unknown>(values[field])] as const,
  )
  return fc.record(Object.fromEntries(fields)).map((drawn) => {
    // A heading and a speed come together.
    const isStill = 'heading' in drawn && !(drawn.heading && drawn.speed)
    return { ...drawn, ...(isStill && { heading: undefined, speed: undefined }), kind: kind.kind }
  })
}

const hazards = fc.array(
  fc.oneof(...[...BOOK.hazards.values()].filter(({ inSpace }) => inSpace).map(hazardOf)),
  { minLength: 1, maxLength: 5 },
)

/** Mostly, the ships are brought up to space, where the hazards are. */
export const space: fc.Arbitrary<Refit> = fc
  .tuple(hazards, between(0, 3))
  .map(([drawn, lifted]) => (scenario) => ({
    ...scenario,
    hazards: drawn,
    ships: scenario.ships.map((ship) => (lifted ? { ...ship, layer: 'space' } : ship)),
  }))
