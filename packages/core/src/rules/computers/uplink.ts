import { type CrewActionType, type CrewMember, type Ship, type System, spaced } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { atTheHelm, flyAsUsual } from '../../engine/move/helm.ts'
import { action } from '../../engine/rule/action.ts'
import type { ModifierRule } from '../../engine/rule/check.ts'
import type { Critical } from '../../engine/rule/damage.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { timesTier } from '../../engine/ships/tier.ts'
import { tableOf } from '../text.ts'

const ID = 'uplink'
const FLY = 'uplink-fly'
const BASIC: readonly string[] = ['divert', 'precognition', 'scan', 'shoot'] satisfies CrewActionType[]
const MORE = [
  'balance',
  'eldritch-shot',
  'fire-at-will',
  'hold-it-together',
  'maneuver',
] satisfies CrewActionType[]
const DATAJACKS = {
  standard: { bonus: 0, science: 0, minor: BASIC },
  'high-density': { bonus: 1, science: 1, minor: BASIC },
  accelerated: { bonus: 1, science: 2, minor: [...BASIC, ...MORE] },
}
const FORTITUDE_DC = 10
/** The damage for each tier, when a critical leaves a system glitching or worse than that. */
const FEEDBACK = { glitching: 1, worse: 2 }

const jackOf = ({ stats: { uplink } }: Ship, crew: CrewMember | undefined) =>
  uplink && uplink.crew === crew?.id ? DATAJACKS[uplink.datajack] : undefined

const bonus: ModifierRule = ({ ship, crew, action }) => {
  const jack = action && jackOf(ship, crew)
  return jack && { source: ID, value: action.role === 'science-officer' ? jack.science : jack.bonus }
}

function feedBack(play: Play, ship: Ship, system: System, { cause }: Critical): void {
  const linked = ship.crew.find((crew) => jackOf(ship, crew) && !crew.down)
  if (!linked) return
  const damage = timesTier(ship, FEEDBACK[ship.conditions[system] === 'glitching' ? 'glitching' : 'worse'])
  play.emit({
    type: 'crew-exposed',
    rule: ID,
    cause,
    ship: ship.id,
    crew: [linked.id],
    to: 'feedback',
    damage,
  })
}

export const uplink = {
  name: ID,
  modifiers: [bonus],
  makesMinor: ({ ship, crew }, type) => jackOf(ship, crew)?.minor.includes(type) === true,
  actions: [
    action({
      type: FLY,
      summary: 'Take the helm through the uplink, and fly at full speed.',
      ...atTheHelm,
      minor: true,
      needs: { what: 'a consciousness uplink', has: ({ ship, crew }) => jackOf(ship, crew) !== undefined },
      choices: noChoice,
      succeed: flyAsUsual,
      tell: () => 'takes the helm through the uplink',
    }),
  ],
  onCritical: feedBack,
  facts: ({ stats: { uplink, tier } }) =>
    uplink
      ? [
          `Uplink (${uplink.crew}, ${uplink.datajack}): Fortitude ${FORTITUDE_DC + Math.floor(tier / 2)} halves feedback`,
        ]
      : [],

  title: 'Consciousness uplink',
  source: 'Starship Operations Manual, p. 28',
  text: `The member named in \`uplink: { crew, datajack }\` may take some actions of other roles as minor actions, and fly with \`${FLY}\`. Each critical deals them the ship's tier in damage, doubled if the system is then worse than glitching. Fortitude DC ${FORTITUDE_DC} + half the tier halves it; the save and the wounds are the GM's.`,
  details: [
    tableOf(['`datajack`', 'Bonus', 'On science actions', 'Minor actions'], DATAJACKS, (jack) => [
      jack.bonus,
      jack.science,
      jack.minor.map(spaced).join(', '),
    ]),
  ],
  rulings: {
    "The datajack's bonus is on crew actions only": 'Saves and hazard checks do not go through the link',
  },
  words: { [ID]: { origin: ({ crew }) => `${crew}'s datajack` } },
} as const satisfies Rule
