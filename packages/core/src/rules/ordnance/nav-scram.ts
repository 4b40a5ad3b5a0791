import { counted } from '@aerobrake/events'
import { beginEffect, roundEnd } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { ROUNDS_AFTER_THIS } from '../combat/durations.ts'
import { helmOrder } from '../encounter/helm-order.ts'

const ID = 'nav-scram'
const CAPITAL_ROUNDS_DIE = 3

function scramble(play: Play, { target, weapon, hit }: Strike): void {
  const { class: size = 'light' } = weapon
  const rounds =
    size === 'capital'
      ? rollDice(play, { rule: ID, cause: hit.cause, ship: target, sides: CAPITAL_ROUNDS_DIE })
      : undefined
  beginEffect(play, target, {
    kind: 'luck',
    rule: ID,
    cause: rounds?.roll ?? hit.cause,
    until: roundEnd(play.state, rounds?.total ?? 1),
    keep: 'worse',
    on: size === 'light' ? { rule: helmOrder.name } : { skill: 'piloting' },
  })
}

export const navScram = {
  name: ID,
  properties: [{ key: 'navScram', onHit: scramble }],

  title: 'Nav-scram',
  source: 'Starship Operations Manual, p. 15',
  text: `In the round after a hit by an ECM module with \`navScram\`, the target keeps the worse of two rolls for the helm order. A heavy or capital module does so to every Piloting check, and a capital one lasts 1d${CAPITAL_ROUNDS_DIE} rounds.`,
  rulings: ROUNDS_AFTER_THIS,
  rolls: {
    [ID]: {
      sides: CAPITAL_ROUNDS_DIE,
      tell: ({ ship }, { total }) => `${ship}'s navigation is scrambled for ${counted(total, 'round')}`,
    },
  },
} as const satisfies Rule
