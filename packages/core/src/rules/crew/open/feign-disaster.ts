import { type Ship, shipName } from '@aerobrake/events'
import { noChoice } from '../../../engine/action/choices.ts'
import { callForCheck } from '../../../engine/check/called-check.ts'
import { distance } from '../../../engine/hex/geometry.ts'
import { inHexes } from '../../../engine/move/path.ts'
import { beginEffect, countUp } from '../../../engine/play/effects.ts'
import { refusal } from '../../../engine/refusal.ts'
import { action } from '../../../engine/rule/action.ts'
import type { ModifierRule } from '../../../engine/rule/check.ts'
import type { Play } from '../../../engine/rule/play.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { bestAt, inRole } from '../../../engine/ships/crew.ts'
import { counterOf, isUnder, markOf } from '../../../engine/ships/effects.ts'
import { enemiesOf, isActive, shipsOf } from '../../../engine/ships/fleet.ts'
import { tierDc } from '../../../engine/ships/tier.ts'
import { dcText } from '../../text.ts'
import { lockOn } from '../science-officer/lock-on.ts'
import { scan } from '../science-officer/scan.ts'
import { open } from './open-actions.ts'

const ID = 'feign-disaster'
const DC = 10
const PENALTY = -2
const NEAR = 1

function tryToFool(play: Play, ship: Ship, enemy: Ship): void {
  const crew = inRole(enemy, 'captain')[0] ?? bestAt('computers', inRole(enemy, 'science-officer'))
  const dc = tierDc(DC, ship)
  const check = callForCheck(play, { rule: ID, ship: enemy, crew, skill: 'computers', dc, target: ship })
  if (check.success) return
  const origin = { rule: ID, cause: check.roll }
  beginEffect(play, enemy, { kind: 'mark', ...origin, target: ship.id })
  for (const { name } of [scan, lockOn])
    beginEffect(play, enemy, {
      kind: 'bonus',
      ...origin,
      value: PENALTY,
      on: { rule: name, target: ship.id },
    })
}

const waryPiloting: ModifierRule = ({ ship, skill }, state) =>
  skill === 'piloting' &&
  isUnder(ship, ID) &&
  enemiesOf(state, ship).some(
    ({ id, position }) => markOf(ship, ID, id) && distance(ship.position, position) <= NEAR,
  )
    ? { source: ID, value: PENALTY }
    : undefined

export const feignDisaster = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: 'Seem about to explode, and unsettle enemies who believe it. Once a combat.',
      ...open(),
      barred: ({ state, ship }) =>
        counterOf(ship, ID)
          ? refusal(
              'already-used',
              `${shipName(state, ship.id)} has already feigned disaster in this combat.`,
            )
          : undefined,
      choices: noChoice,
      succeed(act) {
        const { play, state, ship } = act
        countUp(play, ship, ID, act)
        for (const other of shipsOf(state))
          if (isActive(other) && enemiesOf(state, other).includes(ship)) tryToFool(play, ship, other)
      },
      tell: () => 'feigns a disaster aboard',
    }),
  ],
  modifiers: [waryPiloting],

  text: `Once a combat, each enemy that can see the ship makes a Computers check, ${dcText(DC, "the feigning ship's")}. Its captain rolls, or else its best science officer. One that fails takes ${PENALTY} to scan or lock on to the ship, and on Piloting within ${inHexes(NEAR)} of it.`,
  rulings: {
    'It lasts for the rest of the combat': 'No end is given, and it has only one use',
    'A ship with neither officer totals 0': 'So does any empty seat',
  },
  rolls: {
    [ID]: {
      check: 'called',
      tell: ({ ship }) => `${ship} picks up distress calls`,
      results: () => ['a ruse', 'believed'],
    },
  },
  words: {
    [ID]: {
      mark: ({ ship, target }) => `${ship} has ${PENALTY} on Piloting within ${inHexes(NEAR)} of ${target}`,
    },
  },
} as const satisfies Rule
