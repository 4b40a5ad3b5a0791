import { type Modifier, type Ship, shipName } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { leaveEffect } from '../../engine/action/take-action.ts'
import { action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isUnder, marksOf } from '../../engine/ships/effects.ts'
import { tierDc } from '../../engine/ships/tier.ts'
import { open } from '../crew/open/open-actions.ts'
import { dcText } from '../text.ts'
import { enter, INFECTED, isOthers, NEWS, PATHOGEN, strengthOf } from './parties.ts'

const ID = PATHOGEN
export const TREAT = 'treat-pathogen'
/** A party loses thirds of itself, so a pathogen has three. */
const STRENGTH = 3
const DC = 10
const PENALTY = -4

export const treatmentAboard = (ship: Ship): Modifier => ({
  source: TREAT,
  value: isUnder(ship, TREAT) ? PENALTY : 0,
})

export const pathogen = {
  name: ID,
  properties: [
    {
      key: 'pathogen',
      onHit(play, { ship, target, hit }, hullLost) {
        if (hullLost > 0)
          enter(play, ship, target, { rule: ID, cause: hit.damage?.roll }, { number: STRENGTH }, 0)
      },
    },
  ],
  actions: [
    action({
      type: TREAT,
      summary: `Every pathogen aboard takes ${PENALTY} on its next attack.`,
      ...open({ what: 'a pathogen aboard', has: ({ ship }) => isUnder(ship, INFECTED) }),
      choices: noChoice,
      check({ state, ship }) {
        const sources = marksOf(ship, INFECTED).flatMap(({ target = '' }) => state.ships[target] ?? [])
        return { skill: 'life-science', dc: Math.max(DC, ...sources.map((source) => tierDc(DC, source))) }
      },
      succeed: (act) => leaveEffect(act, { kind: 'mark' }),
      tell: () => 'tries to treat the infection',
      worth: () => 0.4,
    }),
  ],
  facts: (ship, state) => [
    ...marksOf(ship, ID).map(
      (mark) => `Pathogen in ${shipName(state, mark.target)}, strength ${strengthOf(mark)}`,
    ),
    ...marksOf(ship, INFECTED).map(
      ({ value, target }) => `Infected by ${shipName(state, target)}, strength ${value}`,
    ),
  ],

  title: 'Pathogens',
  source: 'Starship Operations Manual, p. 41',
  text: "A weapon with `pathogen` injects a party that has its owner's tier, no training and no modifier for numbers.",
  rulings: {
    [`Each hit that damages the hull injects one, of strength ${STRENGTH}`]:
      'It must get inside, and losses are counted in thirds',
  },
  rolls: {
    [TREAT]: {
      text: `An open action: Life Science, ${dcText(DC, "the pathogen's")}, gives every pathogen aboard ${PENALTY} on its next attack.`,
      rulings: { 'The highest tier aboard sets the DC': 'One check treats them all' },
      secrecy: { dc: 'never' },
    },
  },
  words: {
    [ID]: {
      unlisted: true,
      mark({ ship, target }, mark) {
        if (mark.choice === NEWS.entered) return `${ship} injects a pathogen into ${target}`
        if (mark.choice !== NEWS.losses) return undefined
        return `The pathogen in ${target} is ${strengthOf(mark) ? `down to strength ${strengthOf(mark)}` : 'wiped out'}`
      },
    },
    [INFECTED]: {
      unlisted: true,
      mark: ({ state, ship, target }, mark) =>
        isOthers(state, mark) ? `${ship} is infected by ${target}, at strength ${mark.value}` : undefined,
      end: ({ state, ship, target }, mark) =>
        isOthers(state, mark) ? `${ship} is rid of ${target}'s pathogen` : undefined,
    },
    [TREAT]: {
      origin: () => "the defenders' treatment",
      mark: ({ ship }) => `Every pathogen in ${ship} takes ${PENALTY} on its next attack`,
    },
  },
} as const satisfies Rule
