import * as z from 'zod/mini'
import { id, whole } from '../../vocabulary/fields.ts'
import { CRITICAL_ROWS } from '../../vocabulary/vocabulary.ts'
import { aboard, against, checked, command } from './parts.ts'

/** How many go. Left out, as many as may. */
const boarders = z.optional(whole(1, 1_000_000))

export const assaultCommands = [
  command('glancing-blow', { ...aboard, target: id, weapon: id }),
  command('ramming-speed', against),

  command('board-by-anchor', { ...against, boarders }),
  command('board-by-ram', { ...aboard, target: id, boarders }),
  command('lead-boarding-party', { ...aboard, target: id, system: z.enum(CRITICAL_ROWS) }),
  /** `party` is the ship whose boarders it is against. Left out, it is against them all. */
  command('subdue-boarding-party', { ...aboard, party: z.optional(id) }),
  command('merge-boarding-parties', { ...aboard, target: id }),
  command('reload-antipersonnel-weapon', aboard),
  command('treat-pathogen', checked),
] as const
