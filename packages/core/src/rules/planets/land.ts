import { shipName, whyNotIn } from '@aerobrake/events'
import { TAKE_10 } from '../../engine/check/check.ts'
import { hazardAt } from '../../engine/hex/hazards.ts'
import { atTheHelm } from '../../engine/move/helm.ts'
import { refusal } from '../../engine/refusal.ts'
import { type Actor, action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { hexName } from '../text.ts'
import { crashDown, touchDown } from './crash.ts'
import { hideAfresh } from './hiding.ts'
import { LANDING, tumultAround } from './tumult.ts'

const ID = 'land'
const DC = { lessSize: 20, plusTumult: 10 }

function canTake10({ state, rules, ship }: Actor): boolean {
  const isRough = [...rules.hazards.values()].some(({ kind, rough }) => rough && hazardAt(state, kind, ship))
  return ship.stats.aerodynamic && tumultAround(state, ship) === 0 && !isRough
}

export const land = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Set down on the planet. A failure, or a ship not built for air, crashes.',
      ...atTheHelm,
      wholeMove: true,
      barred(actor) {
        const { state, ship } = actor
        const why =
          whyNotIn('ground', ship.stats, state) ??
          (ship.layer === 'lowest' ? undefined : 'it is not in the lowest layer')
        return (
          atTheHelm.barred(actor) ??
          (why ? refusal('illegal-layer', `${shipName(state, ship.id)} cannot land: ${why}.`) : undefined)
        )
      },
      choices: (_, who) => [who, { ...who, take10: true }],
      refuse: (actor, { take10 }) =>
        take10 && !canTake10(actor)
          ? refusal('illegal-choice', 'Taking 10 needs an aerodynamic ship, no tumult and calm, clear air.')
          : undefined,
      check({ state, ship }, { take10 }) {
        if (!state.planet || !ship.stats.aerodynamic) return undefined
        const clearGround = DC.lessSize - state.planet.size
        const tumult = tumultAround(state, ship)
        return {
          rule: LANDING,
          dc: tumult ? Math.max(clearGround, DC.plusTumult + tumult) : clearGround,
          take10,
        }
      },
      succeed({ play, ship, cause }) {
        if (!ship.stats.aerodynamic) {
          crashDown(play, ship, cause)
          return
        }
        // It hides first, so that a ship landing out of cover is not glimpsed on the way down.
        hideAfresh(play, ship, cause)
        touchDown(play, ship, { rule: LANDING, cause })
      },
      fail: ({ play, ship, cause }) => crashDown(play, ship, cause),
      tell: () => 'brings the ship in to land',
    }),
  ],

  title: 'Landing',
  text: "Landing, from the lowest layer, is the pilot's action and the ship's whole move. A ship that is not `aerodynamic` crashes whenever it lands. Ships up to Large are aerodynamic unless the scenario says otherwise (House).",
  rulings: {
    'With tumult there is one roll, at the higher of the two DCs':
      'The source gives both for the one landing',
    "Tumult's penalty applies to that roll too. The switch `tumultCountsOnce` drops it":
      'The source excepts no Piloting check',
    'The pilot may take 10, even in combat, unless there is tumult, or wind, lightning, ice or obfuscation in the hex':
      'The source bars it only in difficult conditions',
    'Wrecked engines fail the check, so the ship crashes': "They fail every pilot's action that has a check",
  },
  rolls: {
    [LANDING]: {
      text: `Landing takes Piloting, DC ${DC.lessSize} less the planet's size, or ${DC.plusTumult} + its tumult if that is higher. Failure is a crash.`,
      inForce: ({ rulings }) =>
        rulings.tumultCountsOnce
          ? 'Tumult raises the DC but gives no penalty (tumultCountsOnce is on).'
          : 'Tumult both raises the DC and gives a penalty (tumultCountsOnce is off).',
      check: 'other',
    },
  },
  words: {
    [LANDING]: { move: (_, { position }) => `lands at ${hexName(position)}` },
    [TAKE_10.source]: { origin: () => 'the pilot took 10 in place of a roll' },
  },
} as const satisfies Rule
