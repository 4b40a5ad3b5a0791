import { type CrewMember, quote, type Role, type Ship, type Skill, suggest } from '@aerobrake/events'
import { type Refusal, refusal } from '../refusal.ts'

export const ableCrew = (ship: Ship): CrewMember[] => ship.crew.filter(({ down }) => !down)

/** Those whom an effect on the crew can reach. A creature's actions are not among them. */
export const peopleAboard = (ship: Ship): CrewMember[] => ship.crew.filter(({ builtIn }) => !builtIn)

export const ablePeople = (ship: Ship): CrewMember[] => peopleAboard(ship).filter(({ down }) => !down)

export const inRole = (ship: Ship, role: Role): CrewMember[] =>
  ship.crew.filter((member) => member.role === role && !member.down)

export const pilotOf = (ship: Ship): CrewMember | undefined =>
  ship.crew.find(({ role, down }) => role === 'pilot' && !down)

export const bonusIn = (member: CrewMember, skill: Skill): number => member.skills[skill] ?? 0

/** The first of those with the highest bonus. */
export const bestAt = (skill: Skill, crew: readonly CrewMember[]): CrewMember | undefined =>
  crew.reduce<CrewMember | undefined>(
    (best, member) => (best && bonusIn(best, skill) >= bonusIn(member, skill) ? best : member),
    undefined,
  )

export const complementOf = (ship: Ship): number => ship.stats.complement ?? peopleAboard(ship).length

export const isUndercrewed = (ship: Ship): boolean =>
  ship.stats.minimumCrew !== undefined &&
  complementOf(ship) - ship.crew.filter(({ down }) => down).length < ship.stats.minimumCrew

export function findCrew(ship: Ship, id: string): CrewMember | Refusal {
  const member = ship.crew.find((each) => each.id === id)
  if (member) return member
  const ids = ship.crew.map((each) => each.id)
  const hint = ids.length ? `; ${suggest(id, ids)}` : '.'
  return refusal('unknown-crew', `${ship.name} has no crew member ${quote(id)}${hint}`)
}
