import * as z from 'zod/mini'
import { id, whole } from '../../vocabulary/fields.ts'
import { aboard, against, checked, command } from './parts.ts'

export const systemCommands = [
  /** It goes off as the round `rounds` after this one ends. */
  command('self-destruct', { ...aboard, rounds: z.optional(whole(1, 999)) }),
  command('disrupting-scan', against),
  command('quantum-defender', checked),
  command('ghost-drive', checked),
  command('stop-ghost-drive', aboard),
  command('emergency-accelerator', aboard),
  command('booster-thrusters', { ...aboard, choice: z.optional(id) }),
] as const
