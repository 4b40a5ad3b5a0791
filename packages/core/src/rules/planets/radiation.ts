import type { CrewMember, Ship } from '@aerobrake/events'
import { dealDamage } from '../../engine/damage/damage.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isLanded } from '../../engine/ships/fleet.ts'
import { isClose } from './gravity-well.ts'
import { BY_THE_MINUTE, completesMinute, isOnTheMinute } from './minutes.ts'

const ID = 'radiation'
const DOSE = 'radiation-exposure'
const DOSE_DIE = 6
const DANGER_PER_POINT = 0.1

function sear(play: Play, ship: Ship): void {
  const rating = play.state.planet?.radiation
  if (rating && isClose(play.state, ship) && completesMinute(play, ship, ID))
    dealDamage(play, ship, { rule: ID, amount: rating })
}

function doseCrew(play: Play, ship: Ship, crew: readonly CrewMember[]): void {
  const rating = play.state.planet?.radiation
  if (!rating || !isClose(play.state, ship) || !(isLanded(ship) || isOnTheMinute(ship, ID))) return
  for (const { id } of crew) {
    const modifiers = [{ source: ID, value: rating }]
    const dose = isLanded(ship)
      ? rollDice(play, { rule: DOSE, ship, crew: id, sides: DOSE_DIE, modifiers })
      : undefined
    play.emit({
      type: 'crew-exposed',
      rule: ID,
      cause: dose?.roll,
      ship: ship.id,
      crew: [id],
      to: LOGGED.radiation,
      damage: dose?.total ?? rating,
    })
  }
}

export const radiation = {
  name: ID,
  steps: [{ step: 'round-end', affect: sear }],
  exposes: doseCrew,
  traits: { steady: true },
  danger: (state, layer) =>
    isClose(state, { layer }) ? DANGER_PER_POINT * (state.planet?.radiation ?? 0) : 0,

  text: 'While close, a ship takes the rating in damage each minute, past shields and DR. Aloft, so does each crew member whom a major breach exposes.',
  rulings: BY_THE_MINUTE,
  rolls: {
    [DOSE]: {
      text: `On the ground, crew exposed by a major breach take 1d${DOSE_DIE} + the radiation rating each round.`,
      tell: ({ ship }) => `Radiation pours through ${ship}'s breach`,
    },
  },
  words: { [ID]: { damage: 'Radiation sears', origin: () => "the planet's radiation rating" } },
} as const satisfies Rule
