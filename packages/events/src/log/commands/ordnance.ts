import * as z from 'zod/mini'
import { LIMITS } from '../../common/limits.ts'
import { criticalRow, facing, flag, id, list, statedHex } from '../../vocabulary/fields.ts'
import { aboard, checked, command, shots } from './parts.ts'

/** The only checks that a hacking module then hampers. Left out, it hampers the first of each round. */
const skill = z.optional(z.enum(['piloting', 'gunnery', 'engineering', 'computers']))
const module = { ...checked, weapon: id, target: id, skill }

export const ordnanceCommands = [
  /** `choice` names the obstacle, where a hex holds several kinds. */
  command('shoot-obstacle', { ...checked, weapon: id, hex: statedHex, choice: z.optional(id) }),

  /** `choice` says where on the path they go, unless `hexes` names the places. */
  command('lay-mines', {
    ...aboard,
    weapon: id,
    choice: z.optional(z.enum(['early', 'spread', 'late'])),
    hexes: z.optional(list(statedHex, LIMITS.minefield).check(z.minLength(1))),
  }),
  command('recall-beacon', { ...checked, hex: statedHex, facing: z.optional(facing) }),
  command('deploy-drone', { ...aboard, weapon: id, hex: z.optional(statedHex) }),

  command('activate-ecm', module),
  command('rapid-jam', { ...aboard, shots, skill }),
  /** `choice` is a scan, as by default, or the system to target. */
  command('insidious-electronics', {
    ...module,
    choice: z.optional(z.union([z.literal('scan'), criticalRow])),
    jamOnCritical: flag,
  }),
  command('counter-hack', checked),

  command('uplink-fly', aboard),
] as const
