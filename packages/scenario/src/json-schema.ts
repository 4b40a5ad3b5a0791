import {
  bonus,
  conditions,
  crewMember,
  described,
  id,
  LIMITS,
  list,
  region,
  scenarioSchema,
  skillBonuses,
  statedHex,
  text,
  typedShip,
  typedWeapon,
} from '@aerobrake/events'
import * as z from 'zod/mini'

/** The JSON Schema (draft 7) of a scenario file in its clean spelling, for editors to complete and check. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const ship = z.partial(
    z.extend(typedShip, {
      import: described(
        "A Foundry VTT export, from this file's folder. Fields beside it replace the file's.",
        text,
      ),
    }),
  )
  const shared = {
    id,
    text,
    bonus,
    hex: statedHex,
    region,
    skillBonuses,
    conditions,
    crewMember,
    weapon: typedWeapon,
  }
  const names = z.registry<{ id: string }>()
  for (const [name, schema] of Object.entries(shared)) names.add(schema, { id: name })
  const required = Object.entries(typedShip.shape).flatMap(([key, field]) =>
    z.safeParse(field, undefined).success ? [] : key,
  )

  const file = z.extend(scenarioSchema, { ships: list(ship, LIMITS.ships).check(z.minLength(1)) })
  const { $schema, ...body } = z.toJSONSchema(file, {
    io: 'input',
    target: 'draft-7',
    metadata: names,
    override({ zodSchema, jsonSchema }) {
      const description = z.globalRegistry.get(zodSchema)?.description
      if (description) jsonSchema.description = description
      if (zodSchema === ship) jsonSchema.anyOf = [{ required }, { required: ['import', 'side'] }]
    },
  })
  return { $schema, title: 'Aerobrake scenario', ...body }
}
