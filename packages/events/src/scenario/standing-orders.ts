import * as z from 'zod/mini'
import { quote, suggest } from '../reading/words.ts'
import { described, id, list } from '../vocabulary/fields.ts'
import { CALLED_CHECKS } from '../vocabulary/vocabulary.ts'

const checks = list(z.union([z.enum(CALLED_CHECKS), id]), 50)

export const standingOrders = z.strictObject({
  freeAttack: described(
    'Fire on an enemy that crosses this hex: true, false, or the weapon to use.',
    z.union([z.boolean(), id]),
  ),
  pointDefense: described('Shoot at incoming projectiles.', z.boolean()),
  computer: described(
    'The checks called by the engine that get a computer bonus, such as lightning-dodge.',
    checks,
  ),
  demand: described('The checks called by the engine on which the captain makes a demand.', checks),
  tractor: described(
    'What a tractor beam does with the ship that it holds.',
    z.enum(['hold', 'pull', 'push', 'release']),
  ),
  glide: described('With no pilot, wait for somebody to glide.', z.boolean()),
})

/** What a ship does when it is not its turn to decide. */
export type StandingOrders = Readonly<z.infer<typeof standingOrders>>

export const someOrders = z.partial(standingOrders)

/** Why some names are not all of known checks, if they are not. A misspelt one would silently never apply. */
export function whyUnknownChecks(
  names: readonly string[] = [],
  known: readonly string[] = CALLED_CHECKS,
): string | undefined {
  const stray = names.find((name) => !known.includes(name))
  return stray && `unknown check ${quote(stray)}; ${suggest(stray, known)}`
}
