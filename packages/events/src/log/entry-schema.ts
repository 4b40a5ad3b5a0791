import * as z from 'zod/mini'
import { compiled } from '../common/compiled.ts'
import { type GameEvent, gameEvent } from './event.ts'
import { entry } from './log.ts'

/** In characters. A shorter log is read in less time than compiling would save. */
export const LONG_LOG = 3_000_000

/** Nine in ten events are of these types. The others take longer to compile than to read. */
const COMMON_EVENTS: readonly GameEvent['type'][] = [
  'rolled',
  'commanded',
  'acted',
  'effect-began',
  'effect-ended',
  'spent',
  'moved',
  'damaged',
]

let quick: ReturnType<typeof compileEntry> | undefined

/** The schema to read the entries of a log of this length with. */
export function entrySchemaFor(length: number) {
  if (length < LONG_LOG) return entry
  quick ??= compileEntry()
  return quick
}

// Each type of event is compiled apart, because one function for all of them runs at less than half the speed.
function compileEntry() {
  const [first, ...others] = gameEvent.def.options
  const event = z.discriminatedUnion('type', [compileIfCommon(first), ...others.map(compileIfCommon)])
  return z.extend(entry, { events: z.array(event) })
}

function compileIfCommon(option: (typeof gameEvent.def.options)[number]) {
  return option.shape.type.def.values.some((type) => COMMON_EVENTS.includes(type)) ? compiled(option) : option
}
