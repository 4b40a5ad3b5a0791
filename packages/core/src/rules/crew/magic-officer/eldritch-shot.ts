import type { Ship } from '@aerobrake/events'
import { theWeapon, weaponOf } from '../../../engine/attack/mounts.ts'
import { inHexes } from '../../../engine/move/path.ts'
import { beginEffect, endEffect } from '../../../engine/play/effects.ts'
import { isRefusal, refusal } from '../../../engine/refusal.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Play } from '../../../engine/rule/play.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { isUnder, markOf } from '../../../engine/ships/effects.ts'
import { RANGE_INCREMENT } from '../../../engine/ships/range.ts'
import { dcText } from '../../text.ts'
import { divert } from '../engineer/divert.ts'
import { ARMED, eachWeapon, findGun } from '../gunner/guns.ts'
import { hasFired, markOn } from '../help.ts'
import { magic, mysticism } from './magic-officer.ts'

const ID = 'eldritch-shot'
const DC = 10
const FURTHER = 5
/** What a 1 on a damage die counts as, after a critical success. */
const LEAST_FACE = 2

function fadeOnceFired(play: Play, ship: Ship): void {
  if (!isUnder(ship, ID)) return
  for (const weapon of ship.stats.weapons)
    if (hasFired(ship, weapon)) endEffect(play, ship, markOn(ship, ID, weapon.id))
}

export const eldritchShot = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `One weapon's range is ${inHexes(FURTHER)} longer, until it fires.`,
      ...magic,
      needs: ARMED,
      push: true,
      choices: eachWeapon,
      refuse(actor, command) {
        const { ship } = actor
        const weapon = findGun(actor, command.weapon)
        if (isRefusal(weapon)) return weapon
        if (weapon.point !== undefined)
          return refusal('illegal-choice', `${theWeapon(ship, weapon)} is a point weapon.`)
        return (
          markOn(ship, ID, weapon.id) &&
          refusal('already-used', `${theWeapon(ship, weapon)} is already enchanted.`)
        )
      },
      noWay: () => 'No weapon is left that can be enchanted.',
      check: mysticism(DC),
      succeed({ play, ship, rule, cause, critical, command: { weapon } }) {
        const isMelee = ship.stats.weapons.some(({ id, melee }) => id === weapon && melee)
        const range = isMelee ? undefined : FURTHER
        beginEffect(play, ship, {
          kind: 'mark',
          rule,
          cause,
          weapon,
          range,
          value: critical ? LEAST_FACE : undefined,
        })
      },
      critical: `Each 1 on that attack's damage dice also counts as ${LEAST_FACE}.`,
      tell: () => 'enchants a weapon',
      worth({ ship }, { weapon }, { contact, hexes, arcs }) {
        const { range, arc, melee } = weaponOf(ship, weapon)
        return contact && !melee && hexes > RANGE_INCREMENT[range] && (arc === 'turret' || arcs.includes(arc))
          ? 0.1
          : 0
      },
    }),
  ],
  weapons: {
    damageBonus(ship, faces, _, weapon) {
      // Diverted power has already raised each 1.
      const raises =
        markOn(ship, ID, weapon.id)?.value && hasFired(ship, weapon) && !markOf(ship, divert.name)
      return raises ? { source: ID, value: faces.filter((face) => face === 1).length } : undefined
    },
  },
  steps: [{ step: 'gunnery-end', affect: fadeOnceFired }],
  traits: { crewAid: true },

  text: `Mysticism, ${dcText(DC)}, adds ${inHexes(FURTHER)} to one weapon's range for its next attack. It cannot be a point weapon, and a melee weapon still reaches only the next hex.`,
  rulings: {
    'It lengthens the range increment': "A weapon's range is its increment",
    'It waits until a crew action fires the weapon':
      'No time limit is given, and no crew action helps a free attack',
  },
  words: {
    [ID]: {
      origin: () => `the enchantment makes each 1 a ${LEAST_FACE}`,
      mark: ({ ship, weapon }, { range }) =>
        `${ship}'s ${weapon} is enchanted until it fires${range ? `, with ${inHexes(range)} more range` : ''}`,
    },
  },
} as const satisfies Rule
