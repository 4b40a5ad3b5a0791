import {
  ARCS,
  type Arc,
  DEFLECTORS,
  evenShields,
  rowAt,
  type Ship,
  sameJson,
  signed,
} from '@aerobrake/events'
import { shieldsMissing } from '../../engine/damage/shields.ts'
import { eachShare, less, totalOf } from '../../engine/damage/soak.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { ownSide } from '../../engine/play/status.ts'
import type { Blow, Recharge, Shares, Soak } from '../../engine/rule/damage.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { manual } from './sources.ts'

const ID = 'deflectors'
const VORTEX = 'deflector-vortex'
/** How far a quadrant's defense value falls. */
const FALL = { usual: 1, arrayOrLine: 2, buster: 2, vortexDie: 4, critical: 1, adamantine: 1 }
const DIVERT = { toOne: 2, toAll: 1, pcuPerPoint: 150 }
const LEAST_AFTER_BALANCE = 1

function valueAgainst(value: number, { weapon = {} }: Blow): number {
  const full = weapon.melee || weapon.ramming || weapon.ripper ? 2 * value : value
  return weapon.burrowing ? Math.ceil(full / 2) : full
}

function deflect(ship: Ship, blow: Blow, shares: Shares): Soak | undefined {
  if (!ship.stats.deflectors) return undefined
  const passed = eachShare(shares, (share, arc) => share - valueAgainst(ship.shields[arc], blow))
  const after = (play: Play, hullDamage: number) => {
    if (hullDamage > 0 || blow.weapon?.buster)
      wear(play, ship, blow, hullDamage > 0 ? passed : shares, hullDamage)
  }
  return { passed, stop: { rule: ID, amount: totalOf(shares) - totalOf(passed), after } }
}

function wear(play: Play, ship: Ship, blow: Blow, struck: Shares, hullDamage: number): void {
  const { weapon = {}, critical, cause } = blow
  const die = weapon.vortex ? rollDice(play, { rule: VORTEX, cause, ship, sides: FALL.vortexDie }) : undefined
  const usual = weapon.buster ? FALL.buster : weapon.array || weapon.line ? FALL.arrayOrLine : FALL.usual
  const fall =
    (die?.total ?? usual) +
    (critical ? FALL.critical : 0) +
    (hullDamage > 0 && weapon.material === 'adamantine-alloy' ? FALL.adamantine : 0)
  const shields = less(
    ship.shields,
    eachShare(die ? ship.shields : struck, () => fall),
  )
  if (!sameJson(shields, ship.shields))
    play.emit({ type: 'ship-changed', rule: ID, cause: die?.roll ?? cause, ship: ship.id, set: { shields } })
}

function recharge(ship: Ship): Recharge | undefined {
  const { deflectors: rating, powerCore } = ship.stats
  if (!rating) return undefined
  const extra = Math.floor(powerCore / DIVERT.pcuPerPoint)
  const placed = { ...evenShields(0) }
  const level = (arc: Arc) => ship.shields[arc] + placed[arc]
  const give = (arc: Arc) => {
    if (level(arc) < rating && totalOf(placed) < shieldsMissing(ship)) placed[arc]++
  }
  const weakestFirst = () => ARCS.toSorted((a, b) => level(a) - level(b))
  // Whichever of the two ways gives more: a point to each, or two to the only quadrant that is short.
  weakestFirst().forEach(give)
  const base = Math.max(totalOf(placed), DIVERT.toOne)
  for (let given = totalOf(placed); given < base + extra; given++) weakestFirst().slice(0, 1).forEach(give)

  function whyNot(chosen: Shares): string | undefined {
    const over = ARCS.find((arc) => chosen[arc] && ship.shields[arc] + chosen[arc] > (rating ?? 0))
    if (over) return `Diverting cannot raise the ${over} deflector above ${rating}.`
    const beyondOne =
      totalOf(chosen) - Math.min(DIVERT.toOne, Math.max(...ARCS.map((arc) => chosen[arc] ?? 0)))
    const beyondAll = totalOf(eachShare(chosen, (points) => points - DIVERT.toAll))
    return Math.min(beyondOne, beyondAll) > extra
      ? `Deflectors regain ${DIVERT.toOne} in one quadrant or ${DIVERT.toAll} in each, and then ${extra} more.`
      : undefined
  }
  return { points: totalOf(placed), placed, whyNot }
}

export const deflectors = {
  name: ID,
  soaks: deflect,
  facts: ({ stats: { deflectors } }) =>
    deflectors ? [`Deflectors in place of shields, defence value ${deflectors}`] : [],
  recharges: recharge,
  shieldFloor: ({ stats }) => stats.deflectors && LEAST_AFTER_BALANCE,
  // The ship's AC and TL hold the bonus, so a dead quadrant takes it away.
  defends(target, { defense, quadrants }, rules) {
    const bonus = target.stats.deflectors && rowAt(DEFLECTORS, target.stats.deflectors)
    return bonus && quadrants.some((arc) => target.shields[ownSide(rules, target, arc)] === 0)
      ? -bonus[defense]
      : 0
  },

  title: 'Deflector shields',
  source: manual(20),
  text: `With \`deflectors\`, a ship's \`shields\` hold each quadrant's defense value. Damage is reduced by that value: twice for melee, ramming and ripper weapons, and half, rounded up, for burrowing ones. Hull damage then lowers it by ${FALL.usual}, or ${FALL.arrayOrLine} for an array or a line. A buster lowers it by ${FALL.buster} on any hit. A critical hit makes any fall ${FALL.critical} greater.`,
  details: [
    `Diverting to shields gives ${DIVERT.toOne} to one quadrant or ${DIVERT.toAll} to each, and 1 more anywhere for each full ${DIVERT.pcuPerPoint} PCU, never above the rating. Balancing must leave each quadrant ${LEAST_AFTER_BALANCE}.`,
    'A printed AC and TL hold these bonuses, and they are added to one given as `{ base }`. An attack that can strike a quadrant at 0 goes without them.',
    [['Rating from', 'AC', 'TL'], ...DEFLECTORS.map(({ from, ac, tl }) => [from, signed(ac), signed(tl)])],
  ],
  rulings: {
    'A value of 1 or more counts as shields, except that it does not stop a vortex':
      'The book has a row for a vortex that damages the hull',
    'A melee weapon that burrows meets the plain value': 'It is doubled, and then halved',
    'Balancing may lift a quadrant above the rating': 'It moves the value as it does Shield Points',
  },
  rolls: {
    [VORTEX]: {
      sides: FALL.vortexDie,
      text: `A vortex that damages the hull lowers every quadrant's deflector by 1d${FALL.vortexDie}.`,
      tell: ({ ship }) => `The vortex drains ${ship}'s deflectors`,
      part: 'aftermath',
    },
  },
  words: { [ID]: { name: 'the deflector', harmful: true } },
} as const satisfies Rule
