import * as z from 'zod/mini'
import { bonus, described, flag, whole } from '../vocabulary/fields.ts'
import { RADIATION_LEVELS } from '../vocabulary/vocabulary.ts'

export const weaponProperties = z.strictObject({
  tracking: described(
    'Makes it a tracking weapon, whose projectile has this speed.',
    z.optional(whole(1, 100)),
  ),
  linked: described('Two of this weapon fire as one: the dice are doubled.', flag),
  array: described('Fires at -4 on every ship in the arc.', flag),
  broadArc: described('May fire into a neighbouring arc at -2.', flag),
  emp: described('Scrambles a system in place of damage.', flag),
  irradiate: described('Exposes the crew to this level of radiation.', z.optional(z.enum(RADIATION_LEVELS))),
  limitedFire: described('Shots per encounter.', z.optional(whole(0, 1000))),
  line: described('Hits every ship on a line, out to one range increment.', flag),
  point: described('The bonus with which it shoots down projectiles.', z.optional(bonus)),
  quantum: described('Its projectile rerolls one missed check.', flag),
  ripper: described('Deals half damage to shields.', flag),
  tractorBeam: described('Holds a ship of equal or smaller size.', flag),
  vortex: described('Slows its target and tears at its shields.', flag),
})

export type WeaponProperties = z.infer<typeof weaponProperties>
