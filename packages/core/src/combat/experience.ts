import { DIFFICULTIES, type Ship } from '@aerobrake/events'
import type { Play } from '../play/play.ts'
import { isActive, shipsOf } from '../ships/fleet.ts'

/** For challenge ratings 1/2 and 1 to 10. Above that, the award doubles every two. */
const XP = [200, 400, 600, 800, 1200, 1600, 2400, 3200, 4800, 6400, 9600]
const STEPS = [...DIFFICULTIES, 'beyond epic']
/** The enemy's tier less the party's, in an easy encounter. */
const EASY = -3

/** The whole party's award. A challenge rating of 0 stands for 1/2. */
export const xpFor = (challengeRating: number): number =>
  XP[challengeRating] ?? 2 * xpFor(challengeRating - 2)

/** The tier that several of the party's ships count as. */
export function combinedTier(tiers: readonly number[]): number {
  const [top = 0, ...others] = tiers.toSorted((a, b) => b - a)
  const close = others.filter((tier) => top - tier <= 2).length
  return top + (close || Number(others.length > 0 && others.reduce((sum, tier) => sum + tier) >= top))
}

/** Enemies of one tier count as a single ship: a pair 2 tiers higher, a trio 3. */
export function enemyTier(tiers: readonly number[]): number {
  const sorted = tiers.toSorted((a, b) => a - b)
  const first = sorted.findIndex((tier, index) => tier === sorted[index + 1])
  const tier = sorted[first]
  if (tier === undefined) return combinedTier(sorted)
  const group = sorted[first + 2] === tier ? 3 : 2
  return enemyTier(sorted.toSpliced(first, group, tier + group))
}

/** A tier below 1 rounds down to 0. */
const tiersOf = (ships: readonly Ship[]): number[] => ships.map(({ stats }) => Math.floor(stats.tier))

/** A party that is still flying when combat ends earns the encounter's award, one step harder for significant hazards. */
export function awardExperience(play: Play): void {
  const { experience } = play.state
  if (!experience?.side) return
  const { side, partyLevel, significantHazards, difficulty } = experience
  const party = shipsOf(play.state).filter((ship) => ship.side === side)
  const enemies = shipsOf(play.state).filter((ship) => ship.side !== side)
  if (!party.some(isActive)) return

  const gap = enemyTier(tiersOf(enemies)) - combinedTier(tiersOf(party))
  // With no enemy, it takes significant hazards to make an easy encounter.
  const byTiers = enemies.length ? Math.max(0, gap - EASY) : -1
  const step = Math.min(
    STEPS.length - 1,
    (difficulty ? STEPS.indexOf(difficulty) : byTiers) + (significantHazards ? 1 : 0),
  )
  const name = STEPS[step]
  if (!name) return

  const challengeRating = partyLevel + step - 1
  const total = xpFor(challengeRating)
  const characters = experience.characters ?? Math.max(1, party.flatMap(({ crew }) => crew).length)
  play.emit({
    type: 'experience-awarded',
    rule: 'experience',
    side,
    difficulty: name,
    challengeRating: challengeRating ? `${challengeRating}` : '1/2',
    total,
    each: Math.floor(total / characters),
  })
}
