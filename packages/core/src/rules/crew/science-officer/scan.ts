import { type Aimed, eachEnemy } from '../../../engine/action/choices.ts'
import { type Act, action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { itemsKnown, itemsToLearn } from '../../../engine/seats/scans.ts'
import { shipOf } from '../../../engine/ships/fleet.ts'
import { SENSOR_DC_TEXT } from '../../checks/sensors.ts'
import { withSensors } from './science-officer.ts'

const ID = 'scan'
const MARGIN_PER_ITEM = 5

/** How many facts the target's own systems keep from a scan. */
const foiled = (act: Act<Aimed>): number =>
  act.rules
    .hooks('foilsScan')
    .reduce((sum, foils) => sum + foils(act.play, act.ship, shipOf(act.state, act.command.target), act), 0)

export const scan = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "Learn an enemy's speed, then its defences, then its weapons.",
      ...withSensors,
      choices: eachEnemy,

      fail: (act) => void foiled(act),
      succeed(act) {
        const {
          play,
          state,
          ship: { side },
          rule,
          cause,
          margin,
          command: { target },
        } = act
        const learned =
          itemsKnown(state, side, target) + 1 + Math.floor(margin / MARGIN_PER_ITEM) - foiled(act)
        play.emit({
          type: 'scanned',
          rule,
          cause,
          side,
          target,
          items: Math.min(itemsToLearn(shipOf(state, target)), learned),
        })
      },
      tell: ({ target }) => `scans ${target}`,
    }),
  ],

  text: `Computers, ${SENSOR_DC_TEXT}, learns one fact about a ship, and one more for each ${MARGIN_PER_ITEM} over.`,
  details: [
    "A side's scans of a ship learn, in order: its complement, size, speed and maneuverability; its AC, TL, hull, shields and PCU; its weapons, one fact each, highest PCU first; its cargo; and everything else.",
  ],
} as const satisfies Rule
