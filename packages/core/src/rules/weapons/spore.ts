import { CRITICAL_ROWS, isPart, type Ship, SYSTEMS, type System } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { beginEffect, endEffects } from '../../engine/play/effects.ts'
import { conditionAt, mostSteps, partsOf, stepsOf, systemName } from '../../engine/play/systems.ts'
import { type Act, action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isUnder, marksOf } from '../../engine/ships/effects.ts'
import { criticals, scoreCritical, worsenSystem } from '../combat/criticals.ts'

const ID = 'spore'
/** Plus the ship's own tier. */
const CLEAR_DC = 15

/** The system of each step of damage that the spores have done, oldest first. */
const infestedOn = (ship: Ship): System[] =>
  marksOf(ship, ID).flatMap(({ choice = '' }): System[] =>
    isPart(choice) ? [choice] : SYSTEMS.filter((system) => system === choice),
  )

/** Runs a critical, and marks the system that it worsens. */
function marking(play: Play, ship: Ship, cause: number | undefined, critical: () => void): void {
  const before = ship.conditions
  critical()
  const choice = [...SYSTEMS, ...partsOf(play.rules, ship)].find(
    (system) => ship.conditions[system] !== before[system],
  )
  if (choice) beginEffect(play, ship, { kind: 'mark', rule: ID, cause, choice })
}

function infest(play: Play, { target, hit: { cause } }: Strike, hullLost: number): void {
  if (hullLost > 0 && !isUnder(target, ID))
    marking(play, target, cause, () => scoreCritical(play, target, { cause, hullDamage: 0 }))
}

function grow(play: Play, ship: Ship): void {
  const system = isUnder(ship, ID) && infestedOn(ship).at(-1)
  if (!system) return
  marking(play, ship, undefined, () => {
    const aimedAt = isPart(system) ? system : (CRITICAL_ROWS.find((row) => row === system) ?? 'weapons')
    if (stepsOf(ship.conditions[system]) >= mostSteps(play.rules, ship, system))
      scoreCritical(play, ship, { hullDamage: 0, aimedAt })
    else worsenSystem(play, ship, system, { rule: criticals.name })
  })
}

function clear({ play, ship, rule, cause }: Act<unknown>): void {
  const conditions = { ...ship.conditions }
  for (const system of infestedOn(ship)) {
    const steps = stepsOf(conditions[system]) - 1
    if (steps > 0) conditions[system] = conditionAt(steps)
    else delete conditions[system]
  }
  endEffects(play, ship, (effect) => effect.rule === ID, cause)
  play.emit({ type: 'ship-changed', rule, cause, ship: ship.id, set: { conditions } })
}

const clearSpores = action({
  type: 'clear-spores',
  summary: 'Clear out the spores, and undo their damage.',
  role: 'engineer',
  ignoresDamage: true,
  needs: { what: 'spores aboard', has: ({ ship }) => isUnder(ship, ID) },
  choices: noChoice,
  check: ({ ship }) => ({ dc: CLEAR_DC + Math.floor(ship.stats.tier) }),
  succeed: clear,
  tell: () => 'tries to clear out the spores',
  worth: () => 2,
})

export const spore = {
  name: ID,
  properties: [{ key: 'spore', onHit: infest }],
  steps: [{ step: 'helm-start', affect: grow }],
  actions: [clearSpores],
  facts: (ship) => [...new Set(infestedOn(ship))].map((system) => `Spores in the ${systemName(system)}`),

  source: 'Pact Worlds, p. 153',
  text: 'A `spore` weapon that damages a ship leaves spores, which score a critical. As each engineering phase ends they worsen that system again, and move down the table once it is wrecked. More hits add no spores, and they never hurt the crew.',
  rulings: { 'They need hull damage to take hold': 'So do criticals' },
  rolls: {
    [clearSpores.type]: {
      text: `Engineering, DC ${CLEAR_DC} + the ship's tier, clears out spores.`,
      rulings: {
        'It undoes each step of their damage, and a damaged core does not hamper it':
          'The book calls it a repair',
      },
    },
  },
  words: {
    [ID]: {
      unlisted: true,
      mark: ({ ship }, { choice = '' }) => `Spores eat into ${ship}'s ${systemName(choice)}`,
    },
  },
} as const satisfies Rule
