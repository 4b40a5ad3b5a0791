import {
  BAYS,
  baysNamed,
  capital,
  type Ship,
  type State,
  SUPERCOLOSSAL_HANGAR,
  shipName,
  whyNoBay,
} from '@aerobrake/events'
import { setStatus } from '../../engine/damage/damage.ts'
import { type Refusal, refusal } from '../../engine/refusal.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isAfloat, shipsInside } from '../../engine/ships/fleet.ts'

/** The rule's id, and the field of a carrier's stat block. */
export const BAYS_KEY = 'bays'

export const isStowed = ({ unplaced }: Ship): boolean => unplaced === 'stowed'

export const stowedIn = (state: State, carrier: Ship): Ship[] =>
  shipsInside(state, carrier).filter((ship) => isStowed(ship) && isAfloat(ship))

/** Why a carrier cannot take a ship into its bays, wherever the two are. */
export function whyNotAboard(state: State, carrier: Ship, ship: Ship): Refusal | undefined {
  const aboard = stowedIn(state, carrier).map(({ stats }) => stats)
  const why =
    carrier.side !== ship.side
      ? 'is on another side'
      : !isAfloat(carrier)
        ? 'is destroyed'
        : ship.stats.hivePod && ship.stats.carriedBy !== carrier.id
          ? "is not the pod's parent"
          : whyNoBay(carrier.stats, aboard, ship.stats)
  return why === undefined ? undefined : refusal('illegal-target', `${shipName(state, carrier.id)} ${why}.`)
}

function loseAll(play: Play, carrier: Ship, cause?: number): void {
  if (isAfloat(carrier)) return
  for (const ship of stowedIn(play.state, carrier)) {
    play.emit({
      type: 'ship-changed',
      rule: BAYS_KEY,
      cause,
      ship: ship.id,
      set: { hull: -ship.stats.hull - 1 },
    })
    setStatus(play, ship, 'destroyed', { rule: BAYS_KEY, cause })
  }
}

const ROWS = [...Object.entries(BAYS), ['hangar, on a Supercolossal ship', SUPERCOLOSSAL_HANGAR] as const]

export const bays = {
  name: BAYS_KEY,
  onPutOut: loseAll,
  facts: ({ stats }) => [baysNamed(stats)].filter(Boolean),

  title: 'Carried ships',
  source: 'Core Rulebook, p. 300; Pact Worlds, p. 153',
  text: 'A carrier lists its `bays`, such as `{ hangar: 1, shuttleBay: 2 }`. A ship with `carriedBy` starts in them, off the map. It cannot act there or be targeted. A scan reports bays with the cargo, and no other side learns of a ship until it first launches.',
  details: [
    [
      ['Bay', 'Largest ship', 'Holds'],
      ...ROWS.map(([kind, { largest = 'a hive pod', room, ships }]) => [
        kind,
        capital(largest),
        ships ?? `${room} Tiny, where each size is two of the size below`,
      ]),
    ],
    'The GM may `add-ship` into a bay with `carriedBy`, or take a ship out by giving `set-ship` a position. To `remove-ship` a carrier removes all that it carries.',
  ],
  rulings: {
    'Every bay works as launch tubes do': 'The books give no rule for the others',
    'A ship belongs to no one bay: any arrangement that fits will do': 'The crew can move them about',
    'A stowed ship counts as able to fight, and is destroyed with its carrier': 'It could launch until then',
    'A ship in a docking canopy cannot be targeted either': 'No other side knows that it is there',
  },
  words: { [BAYS_KEY]: { harmful: true, fate: 'is lost with its carrier' } },
} as const satisfies Rule
