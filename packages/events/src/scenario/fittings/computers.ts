import * as z from 'zod/mini'
import type { Problem } from '../../common/errors.ts'
import type { Soundness } from '../../reading/cross-check.ts'
import { described, list, ruleId, whole } from '../../vocabulary/fields.ts'
import type { Size } from '../../vocabulary/vocabulary.ts'

const MOST_CORES = 5

const mark = whole(1, 20)

/** Several cores are one system, so only their sum is kept. */
export const powerCores = z.pipe(
  list(whole(0, 9999), MOST_CORES),
  z.transform((cores) => cores.reduce((sum, core) => sum + core, 0)),
)

export const computers = {
  networkNodes: described(
    "A Supercolossal ship's. Each is one more use a round of the computer's bonus.",
    z.optional(whole(1, 20)),
  ),
  secondComputer: described(
    "A Supercolossal ship's, of a lower mark than the first.",
    z.optional(z.strictObject({ bonus: mark, nodes: z.prefault(whole(1, 20), 1) })),
  ),
  dedicatedComputer: described(
    'One more bonus a round, for one action such as scan.',
    z.optional(z.strictObject({ bonus: mark, action: ruleId })),
  ),
  antiHacking: described('How many anti-hacking systems it has.', z.optional(whole(1, 4))),
}

interface Checked {
  readonly size: Size
  readonly computer: { readonly bonus: number }
  readonly networkNodes?: number
  readonly secondComputer?: { readonly bonus: number }
}

export function* computerProblems(ship: Checked, sound: Soundness): Generator<Problem> {
  for (const field of ['networkNodes', 'secondComputer'] as const) {
    if (!ship[field] || !sound.has('size', 'computer', field)) continue
    if (ship.size !== 'supercolossal') yield { path: [field], message: 'needs a supercolossal ship' }
    else if (!ship.computer.bonus) yield { path: [field], message: 'needs a computer with a bonus' }
    else if (field === 'secondComputer' && (ship[field]?.bonus ?? 0) >= ship.computer.bonus)
      yield { path: [field, 'bonus'], message: `must be less than the computer's ${ship.computer.bonus}` }
  }
}
