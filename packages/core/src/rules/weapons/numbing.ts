import { type CrewMember, capital, counted } from '@aerobrake/events'
import { rollCheck } from '../../engine/check/check.ts'
import { beginEffect, note, roundEnd } from '../../engine/play/effects.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { ablePeople } from '../../engine/ships/crew.ts'
import { tierDc } from '../../engine/ships/tier.ts'
import { ROUNDS_AFTER_THIS } from '../combat/durations.ts'
import { dcText } from '../text.ts'

const ID = 'numbing'
const ROLL = { save: 'numbing-save', duration: 'numbing-duration' } as const
const DC = 10
const PENALTY = -2
const ROUNDS_DIE = 3

function resist(
  play: Play,
  { ship: attacker, target: ship, hit: { cause } }: Strike,
  crew: CrewMember,
): void {
  const dc = tierDc(DC, attacker)
  const save = rollCheck(play, { rule: ROLL.save, cause, ship, crew, skill: 'fortitude', dc, unaided: true })
  if (save.success) return
  const rounds = rollDice(play, {
    rule: ROLL.duration,
    cause: save.roll,
    ship,
    crew: crew.id,
    sides: ROUNDS_DIE,
  })
  beginEffect(play, ship, {
    kind: 'bonus',
    rule: ID,
    cause: rounds.roll,
    until: roundEnd(play.state, rounds.total),
    value: PENALTY,
    on: { crew: crew.id, only: 'actions' },
  })
}

function numb(play: Play, strike: Strike, hullLost: number): void {
  if (hullLost === 0) return
  const {
    ship,
    target,
    hit: { cause },
  } = strike
  const living = ablePeople(target).filter((member) => !member.protected)
  const unlisted = living.filter(({ skills }) => skills.fortitude === undefined)
  if (unlisted.length > 0) {
    play.emit({
      type: 'crew-exposed',
      rule: ID,
      cause,
      ship: target.id,
      crew: unlisted.map(({ id }) => id),
      to: ID,
    })
    note(play, target, { rule: ID, cause }, ship.id)
  }
  for (const member of living) if (!unlisted.includes(member)) resist(play, strike, member)
}

export const numbing = {
  name: ID,
  properties: [{ key: 'numbing', onHit: numb }],

  source: 'Starship Operations Manual, p. 15',
  text: `If a \`numbing\` weapon damages the hull, each living crew member saves or takes ${PENALTY} on crew actions. The save is rolled for those with \`fortitude\` in their \`skills\`. The others are named in a \`crew-exposed\` event, for the GM.`,
  rulings: { 'Everyone who is not `protected` counts as living': 'Mark the unliving so, as for radiation' },
  rolls: {
    [ROLL.save]: {
      sides: 20,
      text: `Fortitude, ${dcText(DC, "the attacker's")}, resists a numbing hit. A natural 1 fails and a 20 succeeds.`,
      check: 'other',
      // The DC would give away the attacker's tier.
      secrecy: { dc: 'never' },
      tell: ({ crew }) => `${capital(crew)} fights off a numbing cold`,
      results: () => ['saved', 'failed'],
    },
    [ROLL.duration]: {
      sides: ROUNDS_DIE,
      text: `Numbness lasts 1d${ROUNDS_DIE} rounds.`,
      rulings: ROUNDS_AFTER_THIS,
      tell: (_, { total }) => `It lasts ${counted(total, 'round')}`,
    },
  },
  words: {
    [ID]: {
      origin: () => 'a numbing hit',
      note({ state }, attacker) {
        // A side's state holds no enemy, and so gives away no tier.
        const ship = state.ships[attacker]
        const dc = ship ? `DC ${tierDc(DC, ship)}` : dcText(DC, "the attacker's")
        return `For the GM: Fortitude, ${dc}, or ${PENALTY} on actions for 1d${ROUNDS_DIE} rounds`
      },
    },
  },
} as const satisfies Rule
