import type { Ship, State } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { beginEffect, endEffect } from '../../engine/play/effects.ts'
import { action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isUnder, markOf } from '../../engine/ships/effects.ts'
import { open } from '../crew/open/open-actions.ts'
import { BOARDED, INFECTED, trainingOf } from './parties.ts'

const ID = 'boarding-resistance'
const RELOAD = 'reload-antipersonnel-weapon'

const BASE = 10
const SECURITY = { locks: 1, countermeasuresPerPoint: 3, levelsPerPoint: 3, heavy: 2 }

/** The rule's mark is on a ship whose antipersonnel weapon has fired. */
const loadedWeapon = (ship: Ship) => (isUnder(ship, ID) ? undefined : ship.stats.antipersonnelWeapon)

export function resistanceOf(state: State, ship: Ship): number {
  const { tier, biometricLocks, computerCountermeasures = 0 } = ship.stats
  const { level = 0, heavy = false } = loadedWeapon(ship) ?? {}
  return (
    (state.rulings.printedBoardingResistance ? 0 : BASE) +
    Math.floor(tier) +
    trainingOf(ship) +
    (biometricLocks ? SECURITY.locks : 0) +
    Math.ceil(computerCountermeasures / SECURITY.countermeasuresPerPoint) +
    Math.ceil(level / SECURITY.levelsPerPoint) +
    (heavy ? SECURITY.heavy : 0)
  )
}

export function fireAntipersonnelWeapon(play: Play, ship: Ship, cause: number): void {
  if (loadedWeapon(ship)) beginEffect(play, ship, { kind: 'mark', rule: ID, cause })
}

export const boardingResistance = {
  name: ID,
  actions: [
    action({
      type: RELOAD,
      summary: 'The antipersonnel weapon counts against one more boarding attack.',
      ...open({ what: 'an antipersonnel weapon that has fired', has: ({ ship }) => isUnder(ship, ID) }),
      choices: noChoice,
      succeed: ({ play, ship }) => endEffect(play, ship, markOf(ship, ID)),
      tell: () => 'reloads the antipersonnel weapon',
      worth: ({ ship }) => (isUnder(ship, BOARDED) ? 0.3 : 0),
    }),
  ],
  facts(ship, state) {
    const { biometricLocks, computerCountermeasures, antipersonnelWeapon } = ship.stats
    const isSecured = biometricLocks || computerCountermeasures || antipersonnelWeapon
    const isBoarded = isUnder(ship, BOARDED) || isUnder(ship, INFECTED)
    return [
      ...(isSecured || isBoarded ? [`Boarding Resistance ${resistanceOf(state, ship)}`] : []),
      ...(antipersonnelWeapon ? [`Antipersonnel weapon: ${loadedWeapon(ship) ? 'loaded' : 'empty'}`] : []),
    ]
  },

  source: 'Starship Operations Manual, p. 41',
  text: `Boarding Resistance is ${BASE} + the ship's tier + its \`combatTraining\` + its security. Fractions of security round up.`,
  details: [
    [
      ['Security', 'Adds'],
      ['`biometricLocks`', SECURITY.locks],
      ['`computerCountermeasures`', `Their number / ${SECURITY.countermeasuresPerPoint}`],
      [
        '`antipersonnelWeapon`',
        `Its \`level\` / ${SECURITY.levelsPerPoint}, and ${SECURITY.heavy} more if \`heavy\`. It counts against one attack, and then needs the open action \`${RELOAD}\``,
      ],
    ],
  ],
  rulings: {
    [`${BASE} is added to the printed sum, unless the scenario's \`rulings\` has \`printedBoardingResistance\``]:
      "Without it, a boarding between equal ships cannot fail, and the book's own advice on difficulty makes no sense",
  },
  words: { [ID]: { unlisted: true, mark: ({ ship }) => `${ship}'s antipersonnel weapon is now empty` } },
} as const satisfies Rule
