import { nameAmong, type Ship, signed } from '@aerobrake/events'
import { beginEffect } from '../../engine/play/effects.ts'
import type { Blow } from '../../engine/rule/damage.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isActive } from '../../engine/ships/fleet.ts'
import { timesTier } from '../../engine/ships/tier.ts'
import { tractorBeam } from '../weapons/tractor-beam.ts'
import { CREATURE, CREATURE_SOURCE } from './creature.ts'
import { abilityOf } from './critical-tables.ts'

const REDUNDANCY = 'biological-redundancy'
const REGENERATION = 'regeneration'
const CRYSTALLINE = 'crystalline'
const GRAVITON = 'graviton-resistance'
const BONUS = { defense: 4, breakFree: 5 }

export const biologicalRedundancy = {
  name: REDUNDANCY,
  cancelsCritical(play, ship, { cause }) {
    if (!ship.stats.creature?.biologicalRedundancy || markOf(ship, REDUNDANCY)) return false
    beginEffect(play, ship, { kind: 'mark', rule: REDUNDANCY, cause })
    return true
  },

  source: CREATURE_SOURCE,
  text: 'With `creature.biologicalRedundancy`, it ignores the first critical of the combat.',
  words: { [REDUNDANCY]: { unlisted: true, mark: ({ ship }) => `${ship} shrugs off its first critical` } },
} as const satisfies Rule

function heal(play: Play, ship: Ship): void {
  const hull = Math.min(ship.stats.hull, ship.hull + timesTier(ship, 1))
  if (abilityOf(ship, REGENERATION) && isActive(ship) && hull > ship.hull)
    play.emit({ type: 'ship-changed', rule: REGENERATION, ship: ship.id, set: { hull } })
}

export const regeneration = {
  name: REGENERATION,
  systems: [{ key: CREATURE, step: 'engineering', affect: heal }],

  source: CREATURE_SOURCE,
  text: 'With `creature.regeneration`, it regains its tier in Hull Points as each engineering phase after the first starts.',
  rulings: {
    'It regains at least 1, and none once it is out of action':
      'A tier can be a fraction, and a retreat is final',
  },
} as const satisfies Rule

/** A log keeps a book weapon's numbers and not its model, so the name that it is shown by counts too. */
function isLaser({ state }: Play, { by = '', weapon: { id = '' } = {} }: Blow): boolean {
  return /laser/i.test(`${id} ${nameAmong(state.ships[by]?.stats.weapons ?? [], id)}`)
}

export const crystalline = {
  name: CRYSTALLINE,
  resists: (play, { stats }, blow) =>
    stats.creature?.crystalline && isLaser(play, blow)
      ? { rule: CRYSTALLINE, amount: Math.ceil(blow.amount / 2) }
      : undefined,

  source: CREATURE_SOURCE,
  text: 'With `creature.crystalline`, it takes half damage, rounded down, from a weapon with "laser" in its name or its id.',
  words: { [CRYSTALLINE]: { name: 'its crystalline body' } },
} as const satisfies Rule

export const empResistance = {
  name: 'emp-resistance',
  defends: ({ stats }, { weapon }) => (weapon.emp && stats.creature?.empResistance ? BONUS.defense : 0),

  title: 'EMP resistance',
  source: CREATURE_SOURCE,
  text: `With \`creature.empResistance\`, it has ${signed(BONUS.defense)} AC and TL against EMP weapons.`,
} as const satisfies Rule

export const gravitonResistance = {
  name: GRAVITON,
  defends: ({ stats }, { weapon, defense }) =>
    weapon.tractorBeam && defense === 'ac' && stats.creature?.gravitonResistance ? BONUS.defense : 0,
  modifiers: [
    ({ ship, rule }) =>
      ship.stats.creature?.gravitonResistance && tractorBeam.actions.some(({ type }) => type === rule)
        ? { source: GRAVITON, value: BONUS.breakFree }
        : undefined,
  ],

  source: CREATURE_SOURCE,
  text: `With \`creature.gravitonResistance\`, it has ${signed(BONUS.defense)} AC against tractor beams, and ${signed(BONUS.breakFree)} to break free of them.`,
  words: { [GRAVITON]: { origin: ({ ship }) => `${ship}'s nature` } },
} as const satisfies Rule
