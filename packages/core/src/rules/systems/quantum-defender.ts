import { MINE, type Roll } from '@aerobrake/events'
import { byOwnTier, noChoice } from '../../engine/action/choices.ts'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { endEffect } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { action } from '../../engine/rule/action.ts'
import type { Check } from '../../engine/rule/check.ts'
import { ENGINE, type Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { ramming } from '../assault/ramming.ts'
import { attacks } from '../combat/attacks.ts'
import { manual } from '../defences/sources.ts'
import { dcText } from '../text.ts'
import { fallsShort } from '../weapons/tracking.ts'
import { fitted } from './fitted.ts'

const ID = 'quantum-defender'
const REROLL = 'quantum-defender-reroll'
const DC = 10
const ATTACKS: readonly string[] = [ENGINE.attack, MINE, ramming.name]

function reroll(play: Play, check: Check, first: Roll): Roll | undefined {
  const { rule, ship, target } = check
  const mark = target && ATTACKS.includes(rule) && markOf(target, ID)
  if (!mark || fallsShort(play, check)) return undefined
  const { roll: cause, crew, skill, modifiers, dc, weapon, sides } = first
  const second = rollDice(play, {
    rule: REROLL,
    cause,
    ship,
    crew,
    sides,
    skill,
    modifiers,
    dc,
    target: target.id,
    weapon,
  })
  endEffect(play, target, mark, second.roll)
  return second.total < first.total ? second : first
}

const { secrecy, skill, against } = attacks.rolls[ENGINE.attack]

export const quantumDefender = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'The first attack to hit this round is rolled again.',
      role: 'science-officer',
      oncePerRound: true,
      needs: fitted('quantumDefender', 'a quantum defender'),
      choices: noChoice,
      check: byOwnTier(DC),
      succeed: (act) => leaveEffect(act, { kind: 'mark' }),
      tell: () => 'works the quantum defender',
      worth: (_actor, _command, { contact }) => (contact ? 0.25 : 0),
    }),
  ],
  overrules: reroll,
  traits: { needsPower: true },

  source: manual(25),
  text: `With \`quantumDefender\`, Computers, ${dcText(DC)}, makes the first attack that hits the ship this round roll again and keep the lower result.`,
  rulings: {
    'A projectile rolls again only the check on which it arrives': 'That is the check that hits',
    'A mine and a ram are attacks too, and an ECM module is not':
      'It guards against what would damage the ship',
    'A ship has one try a round': 'Only the first hit is rolled again',
  },
  rolls: {
    [REROLL]: {
      sides: 20,
      secrecy,
      skill,
      against,
      tell: ({ target }) => `${target}'s quantum defender forces a second roll`,
      results: () => ['still a hit', 'miss'],
      part: 'interlude',
    },
  },
  words: { [ID]: { mark: ({ ship }) => `The first attack to hit ${ship} this round will be rolled again` } },
} as const satisfies Rule
