import {
  type CommandOf,
  type Hex,
  type Ship,
  sameHex,
  shipName,
  sizeClass,
  TELEPORT_CHOICES,
} from '@aerobrake/events'
import { eachEnemy, whyNotEnemy } from '../../engine/action/choices.ts'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { along, distance, hexesWithin, line } from '../../engine/hex/geometry.ts'
import { inHexes } from '../../engine/move/path.ts'
import { setDown } from '../../engine/move/shove.ts'
import { beginEffect, endEffect, roundEnd } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { type Actor, action } from '../../engine/rule/action.ts'
import type { Origin, Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isUnder, markOf, marksOf } from '../../engine/ships/effects.ts'
import { isAfloat, isLanded, isOffMap, occupant, shipOf } from '../../engine/ships/fleet.ts'
import { hexName } from '../text.ts'

const ID = 'teleportation'
const AIM = 'aim-teleport'
const SWAP_WITHIN = 5
/** A ship this many sizes larger than the attacker is not moved. */
const TOO_LARGE = 2

const reachOf = ({ stats }: Ship): number =>
  Math.max(0, ...stats.weapons.map(({ teleportation = 0 }) => teleportation))

const isSwap = (ship: Ship, target: Ship, hex: Hex): boolean =>
  sameHex(hex, ship.position) && distance(hex, target.position) <= SWAP_WITHIN

const isInPlay = (ship: Ship): boolean => isAfloat(ship) && !isOffMap(ship) && !isLanded(ship)

function seize(play: Play, { ship, target, weapon, hit: { cause } }: Strike): void {
  if (sizeClass(target.stats.size) - sizeClass(ship.stats.size) >= TOO_LARGE) return
  const until = roundEnd(play.state)
  beginEffect(play, ship, {
    kind: 'mark',
    rule: ID,
    cause,
    until,
    target: target.id,
    value: weapon.teleportation,
  })
}

function send(play: Play, ship: Ship, target: Ship, hexes: number, origin: Origin): void {
  const [from, own] = [target.position, ship.position]
  const goal = markOf(ship, AIM, target.id)?.position ?? along(own, from, distance(own, from) + hexes)
  if (isSwap(ship, target, goal) && isInPlay(ship)) {
    setDown(play, target, { position: own }, origin)
    setDown(play, ship, { position: from }, origin)
    return
  }
  const position = line(from, goal)
    .slice(0, hexes)
    .findLast((hex) => !occupant(play.state, hex))
  if (position) setDown(play, target, { position }, origin)
}

function teleport(play: Play, ship: Ship): void {
  if (!isUnder(ship, ID)) return
  for (const mark of marksOf(ship, ID)) {
    const target = shipOf(play.state, mark.target ?? null)
    endEffect(play, ship, mark)
    if (isInPlay(target)) send(play, ship, target, mark.value ?? 0, mark)
  }
}

function whyNotThere(actor: Actor, command: CommandOf<typeof AIM>) {
  const { state, ship } = actor
  const refused = whyNotEnemy(actor, command)
  if (refused) return refused
  const target = shipOf(state, command.target)
  if (isSwap(ship, target, command.hex) || distance(target.position, command.hex) <= reachOf(ship))
    return undefined
  return refusal(
    'illegal-choice',
    `${shipName(state, target.id)} can be sent ${inHexes(reachOf(ship))}, or change places with ${shipName(state, ship.id)} from within ${SWAP_WITHIN}.`,
  )
}

const aimTeleport = action({
  type: AIM,
  summary: 'Say where a teleporting hit sends an enemy this round. It costs no action.',
  role: 'gunner',
  free: true,
  needs: {
    what: 'a teleportation weapon',
    has: ({ ship }) => ship.stats.weapons.some(({ teleportation }) => teleportation),
  },
  choices: (actor, who) =>
    eachEnemy(actor, who).flatMap((command) => {
      const { position } = actor.ship
      const near = hexesWithin(shipOf(actor.state, command.target).position, reachOf(actor.ship))
      return [position, ...near.filter((hex) => !sameHex(hex, position))].flatMap((hex) =>
        TELEPORT_CHOICES.map((choice) => ({ ...command, hex, choice })),
      )
    }),
  refuse: whyNotThere,
  succeed(act) {
    const {
      play,
      ship,
      command: { target, hex, choice },
    } = act
    endEffect(play, ship, markOf(ship, AIM, target))
    leaveEffect(act, { kind: 'mark', target, position: hex, choice })
  },
  tell: ({ target }, { hex, choice }) =>
    `means to teleport ${target} to ${hexName(hex)}${choice === 'unharmed' ? ', unharmed' : ''}`,
})

export const teleportation = {
  name: ID,
  properties: [
    {
      key: 'teleportation',
      shapes: (blow, { ship, target }) =>
        markOf(ship, AIM, target.id)?.choice === 'unharmed' ? undefined : blow,
      onHit: seize,
    },
  ],
  steps: [{ step: 'gunnery-end', affect: teleport }],
  actions: [aimTeleport],

  source: 'Starship Operations Manual, p. 17',
  text: `As gunnery ends, a ship that was hit is moved up to the \`teleportation\` number of hexes, or changes places with an attacker within ${SWAP_WITHIN}. Facings stay. A ship ${TOO_LARGE} or more sizes larger is not moved. The damage is optional.`,
  details: [
    `Before or after the shot, a gunner chooses with \`${AIM}\`. Its \`hex\` is where the target goes: the attacker's own to change places, or the target's to leave it. \`choice: unharmed\` holds back the damage.`,
  ],
  rulings: {
    'If nobody chooses, the hit deals its damage and sends the target straight away from the attacker':
      'Nobody has to wait',
    'A ship stops short of a hex that is taken, and a landed ship is not moved': 'There must be room for it',
  },
  words: {
    [ID]: { move: (_, { position }) => `is teleported to ${hexName(position)}` },
  },
} as const satisfies Rule
