import * as z from 'zod/mini'
import { compiled } from '../common/compiled.ts'
import { isRecord } from '../common/frozen-copy.ts'
import { remembered } from '../common/remembered.ts'
import { type Reading, readAsTyped } from '../reading/read.ts'
import { commandSchema, houseCommand, isHouseCommand, isIntervention, type ParsedCommand } from './command.ts'

/** More than one game has. Until a program has sent this many, compiling would take longer than it saves. */
export const MANY_COMMANDS = 2000

type Option = (typeof commandSchema.def.options)[number]

const options = new Map<unknown, Option>(
  commandSchema.def.options.flatMap((option) =>
    option.shape.type.def.values.flatMap((type) =>
      isIntervention({ type }) ? [] : [[type, option] as const],
    ),
  ),
)
const quick = new Map<Option, Option>()
let commands = 0

function compiledFor(input: unknown): Option | undefined {
  const option = ++commands > MANY_COMMANDS && isRecord(input) && options.get(input.type)
  return option ? remembered(quick, option, () => compiled(option)) : undefined
}

export function readCommand(input: unknown): Reading<ParsedCommand> {
  const schema = isHouseCommand(input) ? houseCommand : commandSchema
  // Programs send clean commands, and should not pay for the tidying of typed ones.
  const clean = z.safeParse(compiledFor(input) ?? schema, input)
  return clean.success ? { ok: true, value: clean.data } : readAsTyped(schema, input)
}
