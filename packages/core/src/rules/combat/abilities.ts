import { note } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'

const ID = 'abilities'

function name(play: Play, { ship, weapon, hit: { cause } }: Strike): void {
  for (const ability of weapon.abilities ?? []) note(play, ship, { rule: ID, cause }, ability)
}

export const abilities = {
  name: ID,
  properties: [{ key: 'abilities', onHit: name }],

  text: "`abilities`, on a ship or a weapon, is free text for what no rule here plays. The ship's card shows it, and the GM applies it. A weapon's is named with each hit that its target survives.",
  rulings: {
    "Only the GM and the weapon's own side are told": 'A scan is how an enemy learns what a weapon does',
  },
  words: {
    [ID]: {
      note: ({ ship, weapon, target }, ability) =>
        `For the GM, as ${ship}'s ${weapon} hits ${target}: ${ability.replace(/\.$/, '')}`,
    },
  },
} as const satisfies Rule
