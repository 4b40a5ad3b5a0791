import * as z from 'zod/mini'
import type { Problem } from '../common/errors.ts'
import type { Soundness } from '../reading/cross-check.ts'
import { bonus, flag, whole } from '../vocabulary/fields.ts'
import { RADIATION_LEVELS } from '../vocabulary/vocabulary.ts'
import { abilities } from './abilities.ts'
import { damageFormula, SPECIAL } from './damage-formula.ts'

/** How each property is stored. What it does is in its rule. */
export const weaponProperties = z.strictObject({
  tracking: z.optional(whole(1, 100)),
  linked: flag,
  array: flag,
  broadArc: flag,
  emp: flag,
  irradiate: z.optional(z.enum(RADIATION_LEVELS)),
  limitedFire: z.optional(whole(0, 1000)),
  line: flag,
  point: z.optional(bonus),
  quantum: flag,
  ripper: flag,
  tractorBeam: flag,
  vortex: flag,

  melee: flag,
  mystical: flag,
  orbital: z.optional(whole(1, 99)),
  automated: flag,
  pod: flag,
  rail: z.optional(damageFormula),
  anchoring: flag,
  connecting: flag,
  flakArea: flag,
  immobilize: flag,
  intimidating: flag,
  numbing: flag,
  scatterscan: flag,
  spore: flag,
  teleportation: z.optional(whole(1, 20)),

  burrowing: flag,
  buster: flag,
  forceField: z.optional(whole(1, 1000)),
  material: z.optional(z.enum(['abysium', 'adamantine-alloy', 'inubrix'])),

  mine: z.optional(whole(1, 20)),
  smart: flag,
  transposition: z.optional(whole(1, 20)),
  deployed: flag,
  ecm: flag,
  gravityWell: flag,
  hacking: flag,
  navScram: flag,

  ramming: flag,
  breaching: z.optional(whole(1, 8)),
  robots: z.optional(z.enum(['ordinary', 'skilled', 'specialized'])),
  pathogen: flag,
  abilities,
})

export type WeaponProperties = z.infer<typeof weaponProperties>

/** The properties that no weapon can have together, or apart. */
export function* propertyProblems(
  {
    damage,
    emp,
    tracking,
    linked,
    line,
    quantum,
    mine,
    ecm,
    immobilize,
    forceField,
    abilities,
  }: WeaponProperties & { readonly damage?: string },
  sound: Soundness,
): Generator<Problem> {
  if (damage === SPECIAL && !(emp || ecm || immobilize || forceField || abilities))
    yield { path: ['damage'], message: 'may be "special" only on an EMP weapon' }
  if (!sound.has('tracking', 'linked', 'line', 'quantum')) return
  if (tracking && linked) yield { path: ['linked'], message: 'tracking weapons cannot be linked' }
  if (tracking && line) yield { path: ['line'], message: 'a tracking weapon cannot fire in a line' }
  if (quantum && !tracking && !mine) yield { path: ['quantum'], message: 'needs a tracking speed' }
}
