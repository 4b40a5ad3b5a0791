import { counted, type System } from '@aerobrake/events'
import { beginEffect, note, roundEnd } from '../../engine/play/effects.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { pickSystem } from '../combat/criticals.ts'
import { ROUNDS_AFTER_THIS } from '../combat/durations.ts'

const ID = 'emp'
const ROLL = { system: 'emp-system', duration: 'emp-duration' } as const
const ROUNDS_DIE = 4

type Pulse = Pick<Strike, 'target' | 'shielded'> & { readonly hit: Partial<Strike['hit']> }

export function pulse(play: Play, { target, shielded, hit: { cause, critical, aimedAt } }: Pulse): void {
  if (shielded) {
    note(play, target, { rule: ID, cause }, LOGGED.pulseBlocked)
    return
  }
  let spared: System | undefined
  for (const row of critical ? [aimedAt, undefined] : [undefined]) {
    const { picked: system, cause: systemRoll } = pickSystem(
      play,
      target,
      { rule: ROLL.system, cause },
      { aimedAt: row, spared },
    )
    if (!system) continue
    spared = system
    const rounds = rollDice(play, { rule: ROLL.duration, cause: systemRoll, ship: target, sides: ROUNDS_DIE })
    beginEffect(play, target, {
      kind: 'scramble',
      rule: ID,
      cause: rounds.roll,
      until: roundEnd(play.state, rounds.total),
      system,
    })
  }
}

export const emp = {
  name: ID,
  properties: [{ key: 'emp', dice: () => undefined, onHit: pulse, worth: 3 }],

  title: 'EMP',
  text: 'It deals no damage, but scrambles a system, or two on a critical. Shields block it.',
  rulings: {
    'The shields that block it are those of the struck quadrant': 'Shields work by quadrant everywhere else',
    'A critical cannot scramble one system twice: the second moves down a row': 'The rule says two systems',
  },
  rolls: {
    [ROLL.system]: {
      sides: 100,
      text: 'An EMP hit on an unshielded quadrant scrambles a system, picked by d% on the critical damage table.',
      tell: ({ ship }) => `The pulse runs through ${ship}`,
    },
    [ROLL.duration]: {
      sides: ROUNDS_DIE,
      text: `A scrambled system counts as one step worse for 1d${ROUNDS_DIE} rounds.`,
      rulings: ROUNDS_AFTER_THIS,
      tell: (_, { total }) => `It lasts ${counted(total, 'round')} more`,
    },
  },
} as const satisfies Rule
