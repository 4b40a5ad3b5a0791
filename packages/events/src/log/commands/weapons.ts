import * as z from 'zod/mini'
import { id, statedHex } from '../../vocabulary/fields.ts'
import { aboard, against, checked, command } from './parts.ts'

/** Whether a teleporting hit also deals its damage. */
export const TELEPORT_CHOICES = ['damaged', 'unharmed'] as const

export const weaponCommands = [
  command('cut-anchor', against),
  command('slip-anchor', against),
  command('release-anchor', { ...aboard, target: id }),
  command('break-tendril', against),
  command('release-tendril', { ...aboard, target: id }),
  command('charge-spinal', checked),
  command('hold-charge', aboard),
  command('break-stasis', checked),
  command('clear-static', checked),
  command('clear-spores', checked),
  command('aim-teleport', {
    ...aboard,
    target: id,
    hex: statedHex,
    choice: z.optional(z.enum(TELEPORT_CHOICES)),
  }),
] as const
