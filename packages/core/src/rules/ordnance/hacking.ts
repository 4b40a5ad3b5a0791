import type { CommandOf, Ship } from '@aerobrake/events'
import { noChoice } from '../../engine/action/choices.ts'
import { computerBonuses, NO_COMPUTER } from '../../engine/check/computer.ts'
import { beginEffect, endEffects, roundEnd } from '../../engine/play/effects.ts'
import { type Act, action } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Aim } from '../../engine/rule/weapon.ts'
import { markOf } from '../../engine/ships/effects.ts'
import { shipOf } from '../../engine/ships/fleet.ts'
import { tierDc } from '../../engine/ships/tier.ts'
import { ROUNDS_AFTER_THIS } from '../combat/durations.ts'
import { dcText, tableOf } from '../text.ts'

const ID = 'hacking'
const COUNTER = 'counter-hack'
/** What a hack does to a ship in one round. */
const HACKED = 'hacked'
/** What each class of module adds to the penalty, and to its uses each round. */
const MODULES = {
  light: { penalty: 0, uses: 0 },
  heavy: { penalty: 1, uses: 0 },
  capital: { penalty: 1, uses: 1 },
}
const CLASSES = ['light', 'heavy', 'capital'] as const
const MARGIN_PER_ROUND = 5
const DC = 15

type Skill = NonNullable<CommandOf<'activate-ecm'>['skill']>
export const HAMPERED: readonly Skill[] = ['gunnery', 'piloting', 'engineering', 'computers']

/** The mark is on the victim, since its length would tell the hacker the victim's TL. */
export function breakIn(
  { play, state, ship, cause, margin }: Act<unknown>,
  { weapon, target }: Aim,
  skill?: Skill,
): void {
  const until = roundEnd(state, 1 + Math.floor(margin / MARGIN_PER_ROUND))
  if ((markOf(target, ID)?.until?.round ?? 0) > until.round) return
  endEffects(play, target, ({ rule }) => rule === ID, cause)
  const value = CLASSES.findIndex((each) => each === (weapon.class ?? 'light'))
  beginEffect(play, target, { kind: 'mark', rule: ID, cause, until, target: ship.id, choice: skill, value })
}

function takeOver(play: Play, ship: Ship): void {
  const hack = markOf(ship, ID)
  if (!hack) return
  const { penalty, uses } = MODULES[CLASSES[hack.value ?? 0] ?? 'capital']
  const bonuses = computerBonuses(ship)
  const [value, ...next] = [...bonuses.slice(0, uses), ...bonuses].map((bonus) => -bonus - penalty)
  const round = { rule: HACKED, until: roundEnd(play.state) }
  beginEffect(play, ship, { kind: 'mark', ...round, choice: NO_COMPUTER })
  const on = { skill: HAMPERED.find((skill) => skill === hack.choice) }
  if (value) beginEffect(play, ship, { kind: 'bonus', ...round, value, next, on, once: true })
}

export const hacking = {
  name: ID,
  properties: [{ key: 'hacking' }],
  steps: [{ step: 'engineering', affect: takeOver }],
  actions: [
    action({
      type: COUNTER,
      role: 'science-officer',
      acts: 'in-engineering',
      awaited: true,
      summary: 'Throw a hacker out of the computer.',
      worth: () => 0.5,
      needs: { what: 'a hacked ship', has: ({ ship }) => markOf(ship, ID) !== undefined },
      choices: noChoice,
      check({ state, ship }) {
        const hacker = shipOf(state, markOf(ship, ID)?.target ?? null)
        return { dc: tierDc(DC, hacker) + (hacker.stats.antiHacking ?? 0) }
      },
      succeed: ({ play, ship, cause }) =>
        endEffects(play, ship, ({ rule }) => rule === ID || rule === HACKED, cause),
      tell: () => 'tries to throw the hacker out',
    }),
  ],
  onRemoved(play, ship) {
    if (!markOf(ship, ID)) endEffects(play, ship, ({ rule }) => rule === HACKED)
  },
  facts: ({ stats: { antiHacking } }) => (antiHacking ? [`Anti-hacking systems ${antiHacking}`] : []),

  source: 'Starship Operations Manual, p. 14',
  text: `A hit by an ECM module with \`hacking\` takes the target's computer bonuses for 1 round, and 1 more for each ${MARGIN_PER_ROUND} over. Each becomes a penalty on one of its checks. A ship's \`antiHacking\` systems each add 1 to its TL against this.`,
  details: [
    tableOf(['Module', 'Added to the penalty', 'More uses a round'], MODULES, ({ penalty, uses }) => [
      penalty,
      uses,
    ]),
  ],
  rulings: {
    ...ROUNDS_AFTER_THIS,
    "The penalties fall on each round's first checks, or the first of the `skill` that the hacker names":
      "Play cannot stop to ask before an enemy's every roll",
    'A dedicated computer is lost, and gives no penalty': 'It serves only its own action',
    'A new hack replaces one that would not outlast it': 'There is only one computer to take',
  },
  rolls: {
    [COUNTER]: {
      text: `In the engineering phase, the victim's science officer ends a hack with Computers, ${dcText(DC, "the hacker's")} + its anti-hacking systems.`,
      rulings: { "The anti-hacking systems are the hacker's": "A ship's own would not work against it" },
      secrecy: { dc: 'never' },
    },
  },
  words: {
    [ID]: {
      mark: ({ ship, target }, { until }) => `${target} hacks ${ship} until round ${until?.round} ends`,
      end: ({ ship }) => `${ship} is no longer hacked`,
    },
    [HACKED]: {
      unlisted: true,
      origin: () => "the ship's own computer, turned against it",
      mark: ({ ship }) => `${ship} is hacked, and has no computer bonuses this round`,
    },
  },
} as const satisfies Rule
