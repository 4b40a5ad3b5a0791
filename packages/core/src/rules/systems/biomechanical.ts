import { pilotingAtSpeed, type Ship, signed } from '@aerobrake/events'
import { beginEffect, roundEnd } from '../../engine/play/effects.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { effectsOf } from '../../engine/ships/effects.ts'
import { isAfloat } from '../../engine/ships/fleet.ts'
import { scoreCritical } from '../combat/criticals.ts'
import { evade } from '../crew/pilot/evade.ts'
import { tableOf } from '../text.ts'

const ID = 'biomechanical'
const SPEED = 2
const EVADE = 1
const CRITICALS = { low: 1, medium: 2, high: 4, severe: 4 }

function bolt(play: Play, ship: Ship, cause: number | undefined): void {
  const { biomechanical, size, speed } = ship.stats
  if (!biomechanical || effectsOf(ship, 'handling').some((effect) => effect.rule === ID && effect.speed))
    return
  beginEffect(play, ship, { kind: 'handling', rule: ID, cause, speed: SPEED })
  const value = pilotingAtSpeed(size, speed + SPEED) - pilotingAtSpeed(size, speed)
  if (value) beginEffect(play, ship, { kind: 'bonus', rule: ID, cause, value, on: { skill: 'piloting' } })
}

function twist(play: Play, ship: Ship): void {
  const evading =
    ship.stats.biomechanical &&
    effectsOf(ship, 'handling').find(({ rule, defense = 0 }) => rule === evade.name && defense > 0)
  if (evading)
    beginEffect(play, ship, {
      kind: 'handling',
      rule: ID,
      cause: evading.cause,
      until: roundEnd(play.state),
      defense: EVADE,
    })
}

export const biomechanical = {
  name: ID,
  onCritical: (play, ship, _, { cause }) => bolt(play, ship, cause),
  beforeMove: twist,
  onIrradiated(play, ship, level, { cause }, isHit) {
    const criticals = isHit && ship.stats.biomechanical ? CRITICALS[level] : 0
    for (let scored = 0; scored < criticals && isAfloat(ship); scored++)
      scoreCritical(play, ship, { cause, hullDamage: 0 })
  },

  source: 'Pact Worlds, p. 152',
  text: `After its first critical, a \`biomechanical\` ship has ${signed(SPEED)} speed, and the Piloting modifier of that speed. Evading gives it ${EVADE} more AC and TL. A hit that irradiates it also scores criticals.`,
  details: [tableOf(['Radiation', 'Criticals'], CRITICALS, (criticals) => [criticals])],
  rulings: { 'Severe radiation counts as high': 'The book lists only three levels' },
  words: { [ID]: { origin: ({ ship }) => `${ship}'s new speed` } },
} as const satisfies Rule
