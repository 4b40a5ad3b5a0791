import type { Problem } from '../common/errors.ts'
import type { Soundness } from '../reading/cross-check.ts'
import { suggest } from '../reading/words.ts'
import { type Shields, totalShields } from '../vocabulary/fields.ts'
import type { Size } from '../vocabulary/vocabulary.ts'
import type { CrewMember } from './crew.ts'
import type { StandingOrders } from './standing-orders.ts'
import { canCarry, SMALLEST_CARRIER, type Weapon } from './weapon.ts'

import { mountProblems } from './weapon-checks.ts'

interface Checked {
  readonly size: Size
  /** Its weapons need no mounts. */
  readonly creature?: object
  readonly hull: number
  readonly currentHull?: number
  readonly shields: Shields
  readonly maxShields?: number
  readonly crew: readonly CrewMember[]
  readonly weapons: readonly Weapon[]
  readonly orders?: Partial<StandingOrders>
}

/** Where a ship's fields disagree with each other. */
export function* shipProblems(ship: Checked, sound: Soundness): Generator<Problem> {
  const { size, hull, currentHull = 0, shields, maxShields, crew, weapons, orders } = ship
  for (const post of ['captain', 'pilot']) {
    const holders = sound
      .each('crew', crew, 'role', 'down')
      .filter(([, { role, down }]) => role === post && !down)
    for (const [index] of holders.slice(1))
      yield { path: ['crew', index, 'role'], message: `a ship has only one ${post}` }
  }
  for (const [index, weapon] of sound.has('size') ? sound.each('weapons', weapons, 'class') : []) {
    if (weapon.class && !ship.creature && !canCarry(size, weapon.class)) {
      const message = `a ${weapon.class} weapon needs a ${SMALLEST_CARRIER[weapon.class]} or larger ship`
      yield { path: ['weapons', index], message }
    }
  }
  yield* mountProblems(ship, sound)
  if (sound.has('hull', 'currentHull') && Math.abs(currentHull) > hull)
    yield { path: ['currentHull'], message: `must be from -${hull} to ${hull}` }
  if (sound.has('shields', 'maxShields') && maxShields !== undefined && maxShields < totalShields(shields))
    yield { path: ['maxShields'], message: 'is less than the starting shields' }

  const ordered = orders?.freeAttack
  if (typeof ordered === 'string' && sound.has('orders.freeAttack', 'weapons')) {
    const ids = weapons.filter(({ tracking }) => !tracking).map(({ id }) => id)
    const advice = ids.length ? `; ${suggest(ordered, ids)}` : ''
    if (!ids.includes(ordered))
      yield {
        path: ['orders', 'freeAttack'],
        message: `the ship has no direct-fire weapon "${ordered}"${advice}`,
      }
  }
}
