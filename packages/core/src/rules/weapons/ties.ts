import { type EffectOf, type Hex, type Ship, type State, shipName } from '@aerobrake/events'
import type { Aimed } from '../../engine/action/choices.ts'
import { distance } from '../../engine/hex/geometry.ts'
import { inHexes } from '../../engine/move/path.ts'
import { setDown } from '../../engine/move/shove.ts'
import { beginEffect, endEffects } from '../../engine/play/effects.ts'
import { refusal } from '../../engine/refusal.ts'
import type { Act, Actor, Who } from '../../engine/rule/action.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Strike } from '../../engine/rule/weapon.ts'
import { isUnder, marksOf } from '../../engine/ships/effects.ts'
import { isAfloat, isHiddenFrom, isOffMap, occupant, shipOf } from '../../engine/ships/fleet.ts'

/**
 * A line from one ship to another, as one end has it. Each ship carries a mark for it, so that both sides know. The
 * owner's names its weapon.
 */
export interface Tie {
  readonly owner: Ship
  readonly held: Ship
  /** The ship at the far end. */
  readonly other: Ship
  readonly length: number
  readonly mark: EffectOf<'mark'>
}

export const tiesOf = (state: State, ship: Ship, rule: string): Tie[] =>
  marksOf(ship, rule).flatMap((mark) => {
    const other = state.ships[mark.target ?? '']
    if (!other) return []
    const [owner, held] = mark.weapon ? [ship, other] : [other, ship]
    return { owner, held, other, length: mark.value ?? 0, mark }
  })

/** The ids of the ships that one has its own lines on, or of those that have theirs on it. */
export const tiedTo = (ship: Ship, rule: string, as: 'owner' | 'held'): string[] => [
  ...new Set(
    marksOf(ship, rule).flatMap(({ weapon, target = [] }) =>
      (weapon ? 'owner' : 'held') === as ? target : [],
    ),
  ),
]

export function tie(
  play: Play,
  { ship, target, weapon, hit: { cause } }: Strike,
  rule: string,
  value: number,
): void {
  beginEffect(play, ship, { kind: 'mark', rule, cause, target: target.id, weapon: weapon.id, value })
  beginEffect(play, target, { kind: 'mark', rule, cause, target: ship.id, value })
}

/** With a ship's last line go the effects that its lines had on it. */
function tidy(play: Play, ship: Ship, rule: string): void {
  if (marksOf(ship, rule).length === 0) endEffects(play, ship, (effect) => effect.rule === rule)
}

/** Ends every line that one ship has on another. */
export function untie(
  play: Play,
  { owner, held }: Pick<Tie, 'owner' | 'held'>,
  rule: string,
  cause?: number,
): void {
  for (const ship of [owner, held]) {
    const ended = tiesOf(play.state, ship, rule).filter((each) => each.owner === owner && each.held === held)
    endEffects(play, ship, (effect) => ended.some(({ mark }) => mark === effect), cause)
    tidy(play, ship, rule)
  }
}

const reaches = ({ other, length }: Tie, hex: Hex): boolean => distance(hex, other.position) <= length

export const isInSight = ({ owner, held }: Tie): boolean =>
  ![owner, held].some(isOffMap) && !isHiddenFrom(owner.side, held) && !isHiddenFrom(held.side, owner)

/** The lines that keep a ship from going further. */
export const holdingTies = (state: State, ship: Ship, rule: string): Tie[] =>
  tiesOf(state, ship, rule).filter((each) => isInSight(each) && reaches(each, ship.position))

/** Why a ship's lines will not let it end its move in a hex. */
export function whyTooFar(state: State, ties: readonly Tie[], hex: Hex): string | undefined {
  const short = ties.find((each) => !reaches(each, hex))
  return short && `it must stay within ${inHexes(short.length)} of ${shipName(state, short.other.id)}`
}

/** Pulls a ship that has gone too far back along its trail. A line that still cannot reach parts. */
export function holdFast(play: Play, ship: Ship, rule: string): void {
  const { state } = play
  const ties = tiesOf(state, ship, rule)
  const seen = ties.filter(isInSight)
  const isInReach = (hex: Hex) => seen.every((each) => reaches(each, hex))
  const position = ship.trail.findLast((hex) => isInReach(hex) && !occupant(state, hex))
  if (position && !isInReach(ship.position)) setDown(play, ship, { position }, { rule })
  for (const each of ties) if (!seen.includes(each) || !reaches(each, ship.position)) untie(play, each, rule)
}

/** What a rule with lines does as ships come and go. */
export const tieHooks = (rule: string, tied: string) =>
  ({
    onPutOut(play, ship, cause) {
      if (!isAfloat(ship)) for (const each of tiesOf(play.state, ship, rule)) untie(play, each, rule, cause)
    },
    facts: (ship, state) =>
      marksOf(ship, rule).map(
        ({ target, value = 0 }) => `${tied} to ${shipName(state, target)}, within ${inHexes(value)}`,
      ),
    onRemoved: (play, ship) => tidy(play, ship, rule),
    holding: (ship) => (isUnder(ship, rule) ? tiedTo(ship, rule, 'owner') : []),
  }) satisfies Partial<Rule>

/** What the actions that end a line share. They are taken by its owner, or by the ship that it holds. */
export function endingTie(rule: string, as: 'owner' | 'held', what: string) {
  const targetsOf = ({ ship }: Actor) => tiedTo(ship, rule, as)
  return {
    needs: { what, has: (actor: Actor) => isUnder(actor.ship, rule) && targetsOf(actor).length > 0 },
    choices: <Type>(actor: Actor, who: Who<Type>) => targetsOf(actor).map((target) => ({ ...who, target })),
    refuse: (actor: Actor, { target }: Aimed) =>
      targetsOf(actor).includes(target)
        ? undefined
        : refusal(
            'illegal-target',
            `That needs ${what}, with ${shipName(actor.state, target)} at its other end.`,
          ),
    succeed({ play, state, ship, command, cause }: Act<Aimed>) {
      const other = shipOf(state, command.target)
      untie(play, as === 'owner' ? { owner: ship, held: other } : { owner: other, held: ship }, rule, cause)
    },
  }
}
