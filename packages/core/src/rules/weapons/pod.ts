import { capital, nameAmong, type Ship, type System, type Weapon } from '@aerobrake/events'
import { theWeapon } from '../../engine/attack/mounts.ts'
import { dealDamage } from '../../engine/damage/damage.ts'
import { beginEffect, endEffect } from '../../engine/play/effects.ts'
import { ownSide } from '../../engine/play/status.ts'
import { systemsOf } from '../../engine/play/systems.ts'
import { refusal } from '../../engine/refusal.ts'
import type { Blow, Critical } from '../../engine/rule/damage.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { marksOf } from '../../engine/ships/effects.ts'
import { shotsLeft } from './limited-fire.ts'

const ID = 'pod'
const FATE = { byHullDamage: 'wrecked', byCritical: 'destroyed' }

const damageTo = (ship: Ship, pod: Weapon) => marksOf(ship, ID).find(({ weapon }) => weapon === pod.id)

function wreck(play: Play, ship: Ship, { quadrant, cause }: Blow): void {
  for (const pod of ship.stats.weapons) {
    if (pod.pod && quadrant && pod.arc === ownSide(play.rules, ship, quadrant) && !damageTo(ship, pod))
      beginEffect(play, ship, { kind: 'mark', rule: ID, cause, weapon: pod.id, choice: FATE.byHullDamage })
  }
}

function explode(play: Play, ship: Ship, system: System, { cause }: Critical): void {
  const pod = ship.stats.weapons.find((weapon) => weapon.pod && systemsOf(weapon).includes(system))
  const earlier = pod && damageTo(ship, pod)
  if (!pod || earlier?.choice === FATE.byCritical) return
  endEffect(play, ship, earlier, cause)
  beginEffect(play, ship, { kind: 'mark', rule: ID, cause, weapon: pod.id, choice: FATE.byCritical })
  const { dice } = play.rules.weapon(pod)
  const amount = dice ? (dice.count + dice.plus) * dice.times * shotsLeft(ship, pod) : 0
  if (amount > 0) dealDamage(play, ship, { rule: ID, cause, amount })
}

export const pod = {
  name: ID,
  properties: [
    {
      key: 'pod',
      whyNotReady(ship, weapon) {
        const damage = damageTo(ship, weapon)
        return damage && refusal('cannot-act', `${theWeapon(ship, weapon)} is ${damage.choice}.`)
      },
    },
  ],
  onHullDamage: wreck,
  onCritical: explode,
  facts: (ship) =>
    marksOf(ship, ID).map(
      ({ weapon = '', choice }) => `${capital(nameAmong(ship.stats.weapons, weapon))} ${choice}`,
    ),

  source: 'Starship Operations Manual, p. 16',
  text: "A `pod` hangs outside the hull, one to an arc. Hull damage in its quadrant wrecks it. A critical on that arc's weapons destroys it, and the ship takes the pod's least damage for each shot left in it.",
  rulings: {
    'The blast goes past shields and the Damage Threshold':
      'It is no attack, and the pod is inside the shields',
    'A wrecked pod cannot be patched, and can still explode':
      'It is no system of the ship, and its shots are still in it',
  },
  words: {
    [ID]: {
      unlisted: true,
      damage: 'An exploding pod damages',
      mark: ({ ship, weapon }, { choice }) => `${ship}'s ${weapon} is ${choice}`,
    },
  },
} as const satisfies Rule
