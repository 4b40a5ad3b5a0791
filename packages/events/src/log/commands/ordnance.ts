import * as z from 'zod/mini'
import { id, statedHex } from '../../vocabulary/fields.ts'
import { checked, command } from './parts.ts'

export const ordnanceCommands = [
  /** `choice` names the obstacle, where a hex holds several kinds. */
  command('shoot-obstacle', { ...checked, weapon: id, hex: statedHex, choice: z.optional(id) }),
] as const
