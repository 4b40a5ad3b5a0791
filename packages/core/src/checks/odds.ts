import type { Modifier, Roll } from '@aerobrake/events'
import type { Check, Table } from '../play/play.ts'
import { sumOf } from '../play/roll.ts'
import { assess } from './assess.ts'

/** A check's prospects. A seat gets no `dc` or `chance` where they would give away an enemy's statistics. */
export interface Odds {
  readonly bonus: number
  readonly modifiers: readonly Modifier[]
  readonly dc?: number
  /** From 0 to 1. */
  readonly chance?: number
}

/** The chance that a d20 and a bonus reach a DC. */
export function chanceToReach(dc: number, bonus: number, keep?: Roll['keep']): number {
  const faces = Math.min(20, Math.max(0, 21 - (dc - bonus)))
  if (!keep) return faces / 20
  return (keep === 'worse' ? faces ** 2 : 400 - (20 - faces) ** 2) / 400
}

export function oddsOf(table: Table, check: Check): Odds {
  const { modifiers, keep, doomed } = assess(table, check)
  const bonus = sumOf(modifiers)
  const { dc = 0, take10 } = check
  const chance = take10 ? Number(10 + bonus >= dc) : chanceToReach(dc, bonus, keep)
  return { bonus, modifiers, dc, chance: doomed ? 0 : chance }
}
