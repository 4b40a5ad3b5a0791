import type { Ship, Weapon } from '@aerobrake/events'
import { theWeapon } from '../../engine/attack/mounts.ts'
import { beginEffect, endEffect } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { marksOf } from '../../engine/ships/effects.ts'
import { boardersOf, enter, leave, mostBoarders, PARTY, TRAINING, trainingOf } from './parties.ts'

const ID = 'breaching-pod'

/** How many of a ship's hands are out in pods, in flight or adrift. */
export const handsInPods = (ship: Ship): number =>
  marksOf(ship, ID).reduce((sum, { value = 0 }) => sum + value, 0)

function load(play: Play, ship: Ship, { id: weapon, breaching = 0, robots }: Weapon): void {
  if (robots) return
  const value = Math.min(breaching, mostBoarders(ship))
  leave(play, ship, value, { rule: ID })
  beginEffect(play, ship, { kind: 'mark', rule: ID, weapon, value })
}

function breach(play: Play, { ship, target, weapon, hit, shielded }: Strike): void {
  if (shielded) return
  const origin = { rule: PARTY, cause: hit.damage?.roll }
  const { robots, breaching = 0 } = weapon
  const pod = marksOf(ship, ID).findLast((each) => each.weapon === weapon.id)
  endEffect(play, ship, pod)
  if (robots) enter(play, ship, target, origin, { number: breaching }, TRAINING[robots])
  else if (pod?.value)
    enter(play, ship, target, origin, { ship: ship.id, number: pod.value }, trainingOf(ship))
}

export const breachingPod = {
  name: ID,
  properties: [
    { key: 'robots' },
    {
      key: 'breaching',
      firedBy: ['shoot'],
      whyNotReady: (ship, weapon) =>
        weapon.robots || mostBoarders(ship) > 0
          ? undefined
          : refusal(
              'cannot-act',
              `${theWeapon(ship, weapon)} has nobody to carry but the crew at their posts.`,
            ),
      onFire: load,
      shapes: (blow, { shielded }) =>
        shielded ? { ...blow, amount: 0 } : { ...blow, meetsThreshold: false },
      onHit: breach,
    },
  ],
  facts: (ship) => (handsInPods(ship) ? [`${boardersOf(handsInPods(ship))} out in pods`] : []),

  title: 'Breaching pods',
  source: 'Starship Operations Manual, p. 24',
  text: 'A pod is the weapon `{ model: breaching-pod, arc: turret }`, a projectile that a gunner launches with `shoot`. It carries as large a party as it can, up to `breaching`: 8 Medium boarders, 4 Large or 2 Huge. With `robots: ordinary`, `skilled` or `specialized` it has a crew of its own. It cannot pierce a quadrant that has Shield Points. Otherwise its damage ignores the Damage Threshold, and the party is aboard.',
  rulings: {
    'Those in a pod that misses, bounces off or is shot down are picked up after the combat':
      'The book lets a pod that misses be recovered, and gives it no Hull Points',
  },
  words: {
    [ID]: { unlisted: true, mark: ({ ship }, { value }) => `${ship} loads ${boardersOf(value)} into a pod` },
  },
} as const satisfies Rule
