import * as z from 'zod/mini'
import { LIMITS } from '../../common/limits.ts'
import { arc, criticalRow, facing, hex, id, whole } from '../../vocabulary/fields.ts'
import { COMBAT_PHASES } from '../../vocabulary/vocabulary.ts'
import { aboard, against, checked, command } from './parts.ts'

export const creatureCommands = [
  command('let-go', aboard),
  command('escape', checked),
  command('digest', aboard),
  command('fire-inside', { ...checked, weapon: id }),
  command('teleport', { ...aboard, hex, facing }),
  command('speed-burst', aboard),
  command('cunning-predator', { ...against, system: criticalRow }),
  command('fearsome', {
    ...against,
    phase: z.enum(COMBAT_PHASES),
    secondPhase: z.optional(z.enum(COMBAT_PHASES)),
    skill: z.optional(z.enum(['bluff', 'intimidate'])),
  }),
  command('realign-energy', {
    ...checked,
    from: z.optional(arc),
    to: z.optional(arc),
    points: z.optional(whole(1, 4 * LIMITS.hull)),
  }),

  /** `target` is a ship in this one's bays, or this ship itself. */
  command('launch', { ...aboard, target: id }),
  command('dock', { ...aboard, target: id }),
] as const
