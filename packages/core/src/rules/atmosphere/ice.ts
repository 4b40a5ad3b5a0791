import { type Condition, capital, type Hazard, type Ship, spaced } from '@aerobrake/events'
import { callForCheck } from '../../engine/check/called-check.ts'
import { severityOf } from '../../engine/hex/hazards.ts'
import { beginEffect } from '../../engine/play/effects.ts'
import { marginOf } from '../../engine/play/roll.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { RollRule } from '../../engine/rule/words.ts'
import { bestAt, inRole } from '../../engine/ships/crew.ts'
import { NO_ACTION } from '../checks/called-checks.ts'
import { bySeverity } from '../text.ts'
import { ATMOSPHERES, expectedIn } from './hazards.ts'

const ID = 'ice-storm'
const ROLL = { engines: 'ice-pilot', sensors: 'ice-science' } as const

const DC = { light: 15, moderate: 20, severe: 25 }
/** How far a check must fail for the system to be worse than glitching. */
const FAILED_BY = { malfunctioning: 5, wrecked: 10 }

const ENGINES = { rule: ROLL.engines, role: 'pilot', skill: 'piloting', system: 'engines' } as const
const SENSORS = {
  rule: ROLL.sensors,
  role: 'science-officer',
  skill: 'computers',
  system: 'sensors',
} as const

const iceFor = (failedBy: number): Condition =>
  failedBy >= FAILED_BY.wrecked
    ? 'wrecked'
    : failedBy >= FAILED_BY.malfunctioning
      ? 'malfunctioning'
      : 'glitching'

function freeze(play: Play, ship: Ship, hazard: Hazard): void {
  for (const { rule, role, skill, system } of [ENGINES, SENSORS]) {
    const crew = bestAt(skill, inRole(ship, role))
    const check = callForCheck(play, { rule, ship, crew, skill, dc: DC[severityOf(hazard)], hazard })
    if (check.success) continue
    beginEffect(play, ship, {
      kind: 'overlay',
      rule: ID,
      cause: check.roll,
      until: { round: play.state.round + 1, phase: 'helm' },
      system,
      condition: iceFor(-marginOf(check)),
    })
  }
}

const checkAt = ({ role, skill, system }: typeof ENGINES | typeof SENSORS): RollRule => ({
  text: `In an ice storm, the ${spaced(role)} keeps the ${system} clear with ${capital(skill)}: DC ${bySeverity((storm) => DC[storm])} by severity. Failure leaves them glitching; by ${FAILED_BY.malfunctioning}, malfunctioning; by ${FAILED_BY.wrecked}, wrecked; until the next helm phase ends.`,
  rulings: {
    ...NO_ACTION,
    'Ice lies over real critical damage: the worse counts, neither advances the other, and a thaw repairs nothing':
      'Ice is timed, and critical damage is not',
  },
  check: 'called',
  tell: ({ ship }) => `Ice gathers on ${ship}'s ${system}`,
})

export const ice = {
  name: ID,
  hazards: [
    {
      kind: ID,
      step: 'helm-end',
      affect: freeze,
      graded: true,
      rough: true,
      danger: 0.4,
      look: {
        glyph: 'M0-5V5M-4.3-2.5 4.3 2.5M-4.3 2.5 4.3-2.5',
        character: '*',
        dark: '#a9dcff',
        light: '#2b79b5',
      },
    },
  ],

  source: ATMOSPHERES,
  text: 'As the helm phase ends, ice may gather on the engines and the sensors. Of several science officers, the best rolls.',
  rulings: {
    'Old ice clears just before the new checks, in or out of the storm':
      'Both fall at helm end, and ice never builds up',
    'Hold it together works on ice, and patch does not (House)':
      'The first nurses a system for a round. The second mends damage',
  },
  rolls: {
    [ROLL.engines]: { ...checkAt(ENGINES), expected: expectedIn(ID, 'each round') },
    [ROLL.sensors]: checkAt(SENSORS),
  },
} as const satisfies Rule
