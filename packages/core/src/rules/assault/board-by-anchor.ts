import { shipName, type Weapon } from '@aerobrake/events'
import { eachEnemy, whyNotEnemy } from '../../engine/action/choices.ts'
import { gunneryCheck } from '../../engine/attack/attack.ts'
import { firedItem, weaponOf } from '../../engine/attack/mounts.ts'
import { distance } from '../../engine/hex/geometry.ts'
import { spend } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import { type Act, type Actor, action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { marksOf } from '../../engine/ships/effects.ts'
import { shipOf } from '../../engine/ships/fleet.ts'
import { anchoring } from '../weapons/anchoring.ts'
import { send, whyNotSend, withSizes } from './parties.ts'

const ID = 'board-by-anchor'

/** An anchor in the target that no party has tried this round. */
const anchorIn = ({ ship }: Actor, id: string): Weapon | undefined =>
  marksOf(ship, anchoring.name)
    .flatMap(({ target, weapon }) => (target === id && weapon ? weaponOf(ship, weapon) : []))
    .find((weapon) => !ship.spent.includes(firedItem(weapon)))

function useAnchor(act: Act<{ readonly target: string }>): void {
  const anchor = anchorIn(act, act.command.target)
  if (anchor) spend(act.play, act.ship, firedItem(anchor), ID)
}

export const boardByAnchor = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Send a boarding party along an anchor, into a ship in the next hex.',
      role: 'gunner',
      needs: {
        what: 'an anchoring weapon',
        has: ({ ship }) => ship.stats.weapons.some((each) => each.anchoring),
      },
      barred: (actor) => whyNotSend(actor),
      choices: (actor, who) => eachEnemy(actor, who).flatMap((command) => withSizes(actor.ship, command)),
      refuse(actor, command) {
        const { state, ship } = actor
        const illegal = (why: string) =>
          refusal('illegal-target', `${shipName(state, command.target)} ${why}.`)
        const refused = whyNotEnemy(actor, command) ?? whyNotSend(actor, command.boarders)
        if (refused) return refused
        if (!anchorIn(actor, command.target))
          return illegal('holds no anchor that is free to send a party along')
        return distance(ship.position, shipOf(state, command.target).position) > 1
          ? illegal('is not in the next hex')
          : undefined
      },
      noWay: () => 'No enemy in the next hex holds an anchor that is free to send a party along.',
      check(actor, { target: id, computer }) {
        const { state, rules, ship, crew: gunner } = actor
        const weapon = anchorIn(actor, id)
        const attack = { ship, gunner, action: { type: ID, role: 'gunner' }, computer } as const
        const check =
          weapon && gunneryCheck(rules, attack, { weapon, target: shipOf(state, id), modifiers: [] })
        return check && { ...check, rule: ID, dc: check.dc ?? 0 }
      },
      succeed(act) {
        useAnchor(act)
        send(act.play, act.ship, shipOf(act.state, act.command.target), act.cause, act.command.boarders)
      },
      fail: useAnchor,
      worth: () => 2,
      tell: () => undefined,
    }),
  ],

  source: 'Starship Operations Manual, p. 40',
  text: 'A gunner attacks an adjacent ship with the weapon that has anchored it. A hit deals no damage, and sends one party.',
  rulings: {
    'It is an action of its own, once a round for each anchor':
      'The book uses shoot, but an anchored weapon cannot attack',
    'Nobody boards for free as the round ends':
      'The anchoring property hints at that, but this is the fuller rule',
  },
  rolls: {
    [ID]: {
      secrecy: { dc: 'defenses', seenByTarget: true },
      skill: 'gunnery',
      tell: ({ ship, target }) => `${ship} tries to board ${target} along its anchor`,
      against: () => 'AC',
      results: () => ['hit', 'miss'],
    },
  },
} as const satisfies Rule
