import { type Hex, isGasGiant, type Planet, type Ship } from '@aerobrake/events'
import { callForPiloting } from '../../engine/check/called-check.ts'
import { chanceToReach } from '../../engine/check/odds.ts'
import { dealDamage } from '../../engine/damage/damage.ts'
import { distance } from '../../engine/hex/geometry.ts'
import { inRegion } from '../../engine/hex/regions.ts'
import { marginOf, rollDice } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { pilotOf } from '../../engine/ships/crew.ts'
import { NO_ACTION } from '../checks/called-checks.ts'
import { gravityWell } from './gravity-well.ts'

const ID = 'rings'
const ROLL = { check: 'ring-check', damage: 'ring-damage' } as const
const DC = 10
const DAMAGE_DIE = 6
/** For a bot: the most dice that a failed check usually comes to. */
const USUAL_DICE = 3

/** Whether a planet's rings pass through a hex of space. */
export const inRings = (planet: Planet, hex: Hex): boolean =>
  planet.rings > 0 &&
  (planet.ringRegion
    ? inRegion(planet.ringRegion, hex)
    : distance(planet.position, hex) === gravityWell(planet) + 1)

/** The DC for flying some hexes, if any of them is in the rings. */
const dcFor = (planet: Planet, hexes: readonly Hex[]): number | undefined =>
  hexes.some((hex) => inRings(planet, hex)) ? DC + planet.rings + hexes.length : undefined

function thread(play: Play, ship: Ship): void {
  const { planet } = play.state
  const dc = planet && ship.flown && ship.layer === 'space' && dcFor(planet, ship.trail.slice(-ship.flown))
  if (!dc) return
  const check = callForPiloting(play, ship, { rule: ROLL.check, dc })
  if (check.success) return
  const count = Math.min(planet.rings, -marginOf(check))
  const debris = rollDice(play, { rule: ROLL.damage, cause: check.roll, ship, count, sides: DAMAGE_DIE })
  dealDamage(play, ship, {
    rule: ID,
    cause: debris.roll,
    amount: debris.total,
    quadrant: 'forward',
    meetsThreshold: true,
  })
}

export const rings = {
  name: ID,
  steps: [{ step: 'move-end', affect: thread }],
  terrain: { name: ID, character: '=', covers: inRings },
  pathDanger({ planet }, ship, layer) {
    if (!planet?.rings || layer !== 'space') return undefined
    const piloting = pilotOf(ship)?.skills.piloting ?? 0
    return (hexes) => {
      const dc = dcFor(planet, hexes)
      return dc
        ? (1 - chanceToReach(dc, piloting)) * ((DAMAGE_DIE + 1) / 2) * Math.min(planet.rings, USUAL_DICE)
        : 0
    }
  },

  text: 'Rings are harder to fly through the faster it is done. Their damage meets shields and the Damage Threshold.',
  rulings: {
    'Rings lie in space, in the hexes one beyond the gravity well, unless `ringRegion` is given (House)':
      'The source does not place them',
  },
  rolls: {
    [ROLL.check]: {
      text: `Flying through rings takes a Piloting check, DC ${DC} + their density + the hexes flown.`,
      rulings: {
        ...NO_ACTION,
        'A ship makes one ring check a round, if it flew into any hex of the rings. Its speed is the hexes flown':
          'A careful crossing should be the safer one',
      },
      check: 'called',
      expected: ({ planetPlan, planet = planetPlan }) =>
        planet && (planet.rings ?? isGasGiant(planet)) ? 'rarely' : undefined,
      tell: ({ ship }) => `${ship} threads the rings`,
    },
    [ROLL.damage]: {
      text: `Rings deal 1d${DAMAGE_DIE} to the forward quadrant for each point that the check missed by, up to their density.`,
      tell: ({ ship }) => `Debris strikes ${ship}`,
    },
  },
  words: { [ID]: { damage: 'Ring debris strikes' } },
} as const satisfies Rule
