import { type Modifier, type Ship, signed } from '@aerobrake/events'
import { isCritical } from '../../engine/check/critical.ts'
import { changeEffect, endEffect, showTo } from '../../engine/play/effects.ts'
import { marginOf, rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { complementOf } from '../../engine/ships/crew.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { isActive, isAfloat, shipOf, shipsOf } from '../../engine/ships/fleet.ts'
import { criticalTableOf, scoreCritical } from '../combat/criticals.ts'
import { fellBoarders, fellDefenders } from './casualties.ts'
import { leadBoardingParty } from './lead-boarding-party.ts'
import { NEWS, PARTY, type Party, partiesOf, strengthOf } from './parties.ts'
import { TREAT, treatmentAboard } from './pathogen.ts'
import { fireAntipersonnelWeapon, resistanceOf } from './resistance.ts'
import { subdue } from './subdue-boarding-party.ts'

const ID = 'boarding'
const SOURCE = { tier: 'party-tier', numbers: 'numbers', training: 'training' }
const DIE = 20

/** The modifier for a party that is at least so many percent of the defender's complement, and for one that outnumbers it. */
const NUMBERS = [
  { from: 0, value: -8 },
  { from: 10, value: -4 },
  { from: 20, value: 0 },
  { from: 50, value: 2 },
  { from: 80, value: 4 },
]
const OUTNUMBERING = 8
/** The attack less the Boarding Resistance, at which each result begins. */
const MARGIN = { casualties: 5, losses: -5, rout: -10 }
/** Casualties are one in so many of the complement, and losses one in so many of the party. */
const ONE_IN = { casualties: 10, losses: 3 }

function numbersAgainst(strength: number, complement: number): number {
  if (strength > complement) return OUTNUMBERING
  return NUMBERS.reduce((found, { from, value }) => (100 * strength >= from * complement ? value : found), 0)
}

function attack(play: Play, ship: Ship, mark: Party): void {
  const { party } = mark
  const target = shipOf(play.state, mark.target)
  if (!isAfloat(target)) return
  showTo(play, ship.side, target)
  const isCrew = mark.rule === PARTY
  const leader = isCrew ? markOf(ship, leadBoardingParty.name, target.id) : undefined
  const modifiers: Modifier[] = [
    { source: SOURCE.tier, value: party.tier },
    isCrew
      ? { source: SOURCE.numbers, value: numbersAgainst(strengthOf(mark), complementOf(target)) }
      : treatmentAboard(target),
    { source: SOURCE.training, value: party.training },
    { source: leadBoardingParty.name, value: leader?.value ?? 0 },
  ]
  const roll = rollDice(play, {
    rule: ID,
    ship,
    crew: leader?.crew,
    sides: DIE,
    modifiers: modifiers.filter(({ value }) => value !== 0),
    dc: resistanceOf(play.state, target) + subdue(play, target, ship),
    target: target.id,
  })
  const cause = roll.roll
  const margin = marginOf(roll)
  endEffect(play, ship, leader, cause)
  fireAntipersonnelWeapon(play, target, cause)

  if (margin <= MARGIN.losses)
    fellBoarders(
      play,
      ship,
      mark,
      margin <= MARGIN.rout ? party.sent : Math.ceil(party.sent / ONE_IN.losses),
      cause,
    )
  if (margin < 0) return
  if (margin >= MARGIN.casualties) {
    const felled = fellDefenders(play, target, Math.ceil(complementOf(target) / ONE_IN.casualties), cause)
    if (felled)
      changeEffect(play, ship, mark, {
        cause,
        choice: NEWS.felled,
        party: { ...party, felled: party.felled + felled },
      })
  }
  // A creature may have no such system, and the leader cannot know.
  const aimedAt = criticalTableOf(play.rules, target).find(({ row }) => row === leader?.system)?.row
  scoreCritical(play, target, { cause, hullDamage: 0, aimedAt })
  if (leader && isCritical(play, { ...roll, rule: leader.rule }) && isAfloat(target))
    scoreCritical(play, target, { cause, hullDamage: 0 })
}

/** The attacks are simultaneous, so each is made though an earlier one has overrun the ship. */
function attackAll(play: Play): void {
  const { state } = play
  const due = shipsOf(state).flatMap((ship) =>
    partiesOf(ship).flatMap((mark) => (isActive(shipOf(state, mark.target)) ? { ship, mark } : [])),
  )
  for (const { ship, mark } of due) attack(play, ship, mark)
}

export const boarding = {
  name: ID,
  steps: [{ step: 'helm-start', run: attackAll }],

  title: 'Boarding attacks',
  source: 'Starship Operations Manual, p. 41',
  text: "Each round, each party rolls a d20, plus its tier, its training and a modifier for its numbers, against the ship's Boarding Resistance.",
  details: [
    [
      ["The party, out of the defender's complement", 'Modifier'],
      ...NUMBERS.map(({ from, value }) => [`From ${from}%`, signed(value)]),
      ['Over 100%', signed(OUTNUMBERING)],
    ],
    [
      ['The attack, less the resistance', 'Result'],
      [`${MARGIN.casualties} or more`, `A critical, and ${100 / ONE_IN.casualties}% of the complement falls`],
      ['0 or more', 'A critical'],
      [`${MARGIN.losses} or less`, `One in ${ONE_IN.losses} of those who were sent falls`],
      [`${MARGIN.rout} or less`, 'The whole party falls'],
    ],
  ],
  rulings: {
    'Parties attack as the engineering phase ends':
      'The book has them attack as it starts, but after open actions, which are taken during it here',
    'Each band starts at its figure, and shares are of the full complement, rounded up':
      "The book's bands share their ends",
    'A critical that would hurt the crew does nothing': 'There is no hull damage to copy',
    'A party does not attack a disabled ship, and shows its side where a hidden one is':
      'The one has no fight left, and they are aboard the other',
  },
  rolls: {
    [ID]: {
      sides: DIE,

      // These would give away the defender's complement, and what it has done.
      secrecy: { dc: 'never', modifiers: [SOURCE.numbers, TREAT], seenByTarget: true },
      tell: ({ ship, target }) => `${ship}'s boarders attack aboard ${target}`,
      against: () => 'Boarding Resistance',
      results: () => ['they reach a system', 'held off'],
    },
  },
  words: {
    [SOURCE.tier]: { origin: () => 'the tier of the ship that sent the party' },
    [SOURCE.numbers]: { origin: ({ target }) => `the size of the party, against ${target}'s complement` },
    [SOURCE.training]: { origin: () => "the party's combat training" },
  },
} as const satisfies Rule
