import { COMBAT_PHASES, type CommandOf, type Ship } from '@aerobrake/events'
import { beginEffect, endEffect, roundEnd } from '../../engine/play/effects.ts'
import { type Refusal, refusal } from '../../engine/refusal.ts'
import type { Actor } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { markOf } from '../../engine/ships/effects.ts'

const ID = 'intimidating'
export const INTIMIDATE_BONUS = { source: ID, value: 2 }

/** The mark of a hit that a ship's captain can still make use of in a taunt. */
export const intimidationOf = (ship: Ship, target: string) => markOf(ship, ID, target)

export const TWO_PHASES = COMBAT_PHASES.flatMap((phase, index) =>
  COMBAT_PHASES.slice(index + 1).map((secondPhase) => ({ phase, secondPhase })),
)

export function whyNoSecondPhase(
  { ship }: Actor,
  { target, phase, secondPhase }: CommandOf<'taunt'>,
): Refusal | undefined {
  if (secondPhase === phase) return refusal('illegal-choice', 'The second phase must differ from the first.')
  return secondPhase && !intimidationOf(ship, target)
    ? refusal(
        'illegal-choice',
        'A taunt can name a second phase only after an intimidating hit on its target.',
      )
    : undefined
}

function unnerve(play: Play, { ship, target, hit: { cause } }: Strike): void {
  endEffect(play, ship, intimidationOf(ship, target.id), cause)
  beginEffect(play, ship, {
    kind: 'mark',
    rule: ID,
    cause,
    target: target.id,
    until: roundEnd(play.state, 1),
  })
}

export const intimidating = {
  name: ID,
  properties: [{ key: 'intimidating', onHit: unnerve }],

  source: 'Starship Operations Manual, p. 14',
  text: `In the round after an \`intimidating\` weapon hits a ship, the captain has one advantage in a taunt of it. The taunt is allowed although that ship has had one; or it names a \`secondPhase\`; or else it has +${INTIMIDATE_BONUS.value} if it uses Intimidate.`,
  rulings: {
    'A hit in the helm phase also serves for the rest of that round': 'The crew have already seen it',
  },
  words: {
    [ID]: {
      origin: () => 'an intimidating hit',
      mark: ({ ship, target }) => `${ship}'s captain will find ${target} easier to taunt next round`,
    },
  },
} as const satisfies Rule
