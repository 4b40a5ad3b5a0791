import { isGasGiant, type Layer, type Planet, type Ship, type State } from '@aerobrake/events'
import { callForPiloting } from '../../engine/check/called-check.ts'
import { rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { NO_ACTION } from '../checks/called-checks.ts'
import { isClose } from './gravity-well.ts'
import { damageLessDR } from './physical-dr.ts'

const ID = 'gas-giant'
const ROLL = { check: 'gas-giant-check', damage: 'gas-giant-damage' } as const
const DC = { base: 10, sizePerPoint: 3 }
const DAMAGE_DIE = 6
const DANGER = 1.5

const giantAround = (state: State, layer: Layer): Planet | undefined =>
  state.planet && isGasGiant(state.planet) && isClose(state, { layer }) ? state.planet : undefined

function buffet(play: Play, ship: Ship): void {
  const giant = giantAround(play.state, ship.layer)
  if (!giant) return
  const check = callForPiloting(play, ship, {
    rule: ROLL.check,
    dc: DC.base + Math.floor(giant.size / DC.sizePerPoint),
  })
  if (check.success) return
  const winds = rollDice(play, { rule: ROLL.damage, cause: check.roll, ship, sides: DAMAGE_DIE })
  damageLessDR(play, ship, winds.total, { rule: ID, cause: winds.roll })
}

export const gasGiant = {
  name: ID,
  steps: [{ step: 'helm-end', affect: buffet }],
  traits: { steady: true },
  danger: (state, layer) => (giantAround(state, layer) ? DANGER : 0),

  title: 'Gas giants',
  text: 'A gas giant admits only ships that are `aerodynamic` or have `buffaloWings`, and has no ground. Its winds batter the ships inside it as each helm phase ends.',
  rolls: {
    [ROLL.check]: {
      text: `Each round inside a gas giant takes a Piloting check, DC ${DC.base} + its size / ${DC.sizePerPoint}.`,
      rulings: NO_ACTION,
      check: 'called',
      expected: ({ planetPlan, planet = planetPlan }) =>
        planet && isGasGiant(planet) ? 'each round' : undefined,
      tell: ({ ship }) => `${ship} rides the gas giant's winds`,
    },
    [ROLL.damage]: {
      text: `On a failure, a gas giant's winds deal 1d${DAMAGE_DIE}, past shields and less the ship's DR.`,
      tell: ({ ship }) => `They batter ${ship}`,
    },
  },
  words: { [ID]: { name: 'gas giant air', damage: "The gas giant's winds batter" } },
} as const satisfies Rule
