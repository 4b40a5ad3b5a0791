import {
  type CommandOf,
  fitsAboard,
  quote,
  type Ship,
  shipName,
  suggest,
  whyNotIn,
  worldOf,
} from '@aerobrake/events'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { distance } from '../../engine/hex/geometry.ts'
import { endEffect, note } from '../../engine/play/effects.ts'
import { type Refusal, refusal } from '../../engine/refusal.ts'
import { type Actor, action } from '../../engine/rule/action.ts'
import type { Play, Situation } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isActive, isOffMap, shipOf } from '../../engine/ships/fleet.ts'
import { COMPASS, hexName } from '../text.ts'
import { BAYS_KEY, isStowed, stowedIn } from './bays.ts'
import { berthBeside, comeOut } from './come-out.ts'
import { payForPod } from './hive-bay.ts'

const ID = 'launch'

/** What keeps a ship in its bay, to follow its name. */
function whyKeptIn({ state }: Situation, ship: Ship, carrier: Ship): string | undefined {
  if (!isActive(ship)) return `it is ${ship.status}`
  if (isOffMap(carrier)) return `${shipName(state, carrier.id)} is off the map`
  return whyNotIn(carrier.layer, ship.stats, worldOf(state))
}

/** The stowed ships that a crew may order out: their own, and those that it carries. */
const launchable = ({ state, ship }: Actor): Ship[] => [...[ship].filter(isStowed), ...stowedIn(state, ship)]

function whyNotLaunch(actor: Actor, { target }: CommandOf<typeof ID>): Refusal | undefined {
  const { state, ship: own } = actor
  const stowed = launchable(actor)
  const ship = stowed.find(({ id }) => id === target)
  if (!ship) {
    const hint = suggest(
      target,
      stowed.map(({ id }) => id),
    )
    return refusal('illegal-target', `${shipName(state, own.id)} cannot launch ${quote(target)}; ${hint}`)
  }
  const name = shipName(state, ship.id)
  if (markOf(ship, ID)) return refusal('already-used', `${name} is already to launch.`)
  const carrier = shipOf(state, ship.inside ?? null)
  const leaving = [ship, ...stowedIn(state, carrier).filter((each) => markOf(each, ID))].map(
    ({ stats }) => stats,
  )
  const why =
    whyKeptIn(actor, ship, carrier) ??
    (!fitsAboard(carrier.stats, leaving, 1) && 'each bay launches one ship a round')
  return why ? refusal('cannot-act', `${name} cannot launch: ${why}.`) : undefined
}

function launchAll(play: Play, carrier: Ship): void {
  // A pod's cost can destroy its parent, and the rest with it.
  for (const ship of stowedIn(play.state, carrier)) {
    const order = markOf(ship, ID)
    if (!order) continue
    endEffect(play, ship, order)
    const isHemmedIn = distance(berthBeside(play, carrier), carrier.position) > 1
    if (isHemmedIn || whyKeptIn(play, ship, carrier)) note(play, ship, order, carrier.id)
    else {
      comeOut(play, ship, carrier, order)
      payForPod(play, carrier, ship)
    }
  }
}

export const launch = {
  name: ID,
  systems: [{ key: BAYS_KEY, step: 'helm-start', affect: launchAll }],
  actions: [
    action({
      type: ID,
      summary: 'Have a ship leave its bay as the helm phase starts, at no action.',
      role: 'none',
      free: true,
      whileStowed: true,
      needs: {
        what: 'a ship in a bay',
        has: (actor) =>
          (isStowed(actor.ship) || actor.ship.stats.bays !== undefined) && launchable(actor).length > 0,
      },
      choices: (actor, who) => launchable(actor).map(({ id }) => ({ ...who, target: id })),
      refuse: whyNotLaunch,
      noWay: () => 'No more can launch this round.',
      succeed: (act) => leaveEffect(act, { kind: 'mark' }, shipOf(act.state, act.command.target)),
      tell: ({ target }) => `orders ${target} to launch`,
    }),
  ],

  source: 'Pact Worlds, p. 153',
  text: "In the engineering phase, anyone aboard a carrier may name a `target` in its bays, and anyone in a stowed ship may name their own. It leaves before the helm order is rolled, takes a free adjacent hex and the carrier's facing, and acts that round.",
  rulings: {
    'It costs no action, each bay launches one ship a round, and the carrier may be disabled':
      'So it is with launch tubes',
    'With no free adjacent hex, the ship stays in': 'It has nowhere to go',
  },
  words: {
    [ID]: {
      note: ({ state, ship }, carrier) =>
        `${ship} cannot get clear of ${shipName(state, carrier)}, and stays in its bay`,
      move: (_, { position, facing }) => `launches to ${hexName(position)}, facing ${COMPASS[facing]}`,
    },
  },
} as const satisfies Rule
