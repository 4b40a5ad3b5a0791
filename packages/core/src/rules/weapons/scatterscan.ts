import { counted, sizeClass } from '@aerobrake/events'
import { beginEffect, roundEnd } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { action } from '../../engine/rule/action.ts'
import type { ModifierRule } from '../../engine/rule/check.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isUnder, marksOf } from '../../engine/ships/effects.ts'
import { ROUNDS_AFTER_THIS } from '../combat/durations.ts'
import { dcText } from '../text.ts'
import { AGAINST_LAST_HIT, shakingOff } from './lingering.ts'

const ID = 'scatterscan'
const DURATION = 'scatterscan-duration'
const PENALTY = -2
const ROUNDS_DIE = 4
const DC = 10
/** A weapon of another class affects any ship. */
const LARGEST = { light: 'medium', heavy: 'huge' } as const

function scatter(play: Play, { ship, target, weapon, hit: { cause } }: Strike): void {
  const largest = (weapon.class === 'light' || weapon.class === 'heavy') && LARGEST[weapon.class]
  if (largest && sizeClass(target.stats.size) > sizeClass(largest)) return
  const { total, roll } = rollDice(play, { rule: DURATION, cause, ship: target, sides: ROUNDS_DIE })
  const until = roundEnd(play.state, total)
  beginEffect(play, target, { kind: 'mark', rule: ID, cause: roll, until, target: ship.id })
}

const clearStatic = action({
  type: 'clear-static',
  summary: "Clear the static from the ship's sensors.",
  role: 'science-officer',
  ...shakingOff(ID, DC, 'static in the sensors'),
  tell: () => 'tries to clear the static',
})

const penalty: ModifierRule = ({ ship, skill, weapon, usesSensors, rule }) =>
  (skill === 'gunnery' || weapon || usesSensors || rule === clearStatic.type) && isUnder(ship, ID)
    ? { source: ID, value: PENALTY * marksOf(ship, ID).length }
    : undefined

export const scatterscan = {
  name: ID,
  properties: [{ key: 'scatterscan', onHit: scatter }],
  actions: [clearStatic],
  modifiers: [penalty],

  source: 'Adventure Path 27, p. 49',
  text: `Each hit by a \`scatterscan\` weapon gives its target ${PENALTY} on attacks and on checks that use the sensors. A light weapon affects ships up to ${LARGEST.light}, and a heavy one up to ${LARGEST.heavy}.`,
  rolls: {
    [DURATION]: {
      sides: ROUNDS_DIE,
      text: `Each hit's static lasts 1d${ROUNDS_DIE} rounds.`,
      rulings: ROUNDS_AFTER_THIS,
      tell: ({ ship }, { total }) =>
        `Static gives ${ship} ${PENALTY} on attacks and sensors for ${counted(total, 'round')}`,
    },
    [clearStatic.type]: {
      text: `Computers, ${dcText(DC, "the attacker's")}, clears the static. The check takes its penalty.`,
      rulings: AGAINST_LAST_HIT,
    },
  },
  words: { [ID]: { origin: ({ ship }) => `static in ${ship}'s sensors` } },
} as const satisfies Rule
