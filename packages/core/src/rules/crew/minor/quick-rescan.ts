import { shipName } from '@aerobrake/events'
import { eachEnemy } from '../../../engine/action/choices.ts'
import { refusal } from '../../../engine/refusal.ts'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { DEFENSES, glimpsesOf, itemsKnown } from '../../../engine/seats/scans.ts'
import { SENSOR_DC_TEXT } from '../../checks/sensors.ts'
import { glimpse } from '../science-officer/knowledge.ts'
import { withSensors } from '../science-officer/science-officer.ts'

const ID = 'quick-rescan'
const FIGURES = ['hull', 'shields'] as const

export const quickRescan = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "Learn a scanned enemy's present hull or shields, on top of your own action.",
      ...withSensors,
      minor: true,
      unprompted: true,
      needs: {
        what: 'an earlier scan',
        has: ({ state, ship }) => state.scans.some(({ side, items }) => side === ship.side && items > 0),
      },
      choices: (actor, who) =>
        eachEnemy(actor, who).flatMap((command) => FIGURES.map((choice) => ({ ...command, choice }))),
      refuse(actor, command) {
        const { state, ship } = actor
        const { target, choice } = command
        const refused = withSensors.refuse(actor, command)
        if (refused) return refused
        const known = itemsKnown(state, ship.side, target)
        if (known === 0) return refusal('illegal-target', `${shipName(state, target)} has not been scanned.`)
        return known >= DEFENSES || glimpsesOf(state, ship.side, target)?.includes(choice)
          ? refusal('illegal-choice', `The sensors already follow ${shipName(state, target)}'s ${choice}.`)
          : undefined
      },
      noWay: () => 'No scanned enemy in range has a hull or shields still to learn.',
      succeed: (act) => glimpse(act, act.command.choice),
      tell: ({ target }, { choice }) => `rescans ${target}'s ${choice}`,
    }),
  ],

  source: 'Character Operations Manual, p. 149',
  text: `Computers, ${SENSOR_DC_TEXT}, shows one \`choice\` of the present \`hull\` and \`shields\` of a ship that the side has scanned.`,
  rulings: {
    'What it shows stays current, so it is of use only until a scan learns the defences':
      'All that a side has scanned stays current',
    "An ally's scan or scrying earlier in the same round will do":
      'A side keeps what it has learned, and not when',
  },
} as const satisfies Rule
