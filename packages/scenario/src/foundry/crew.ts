import { type CrewMember, LIMITS, type Role, type Skill } from '@aerobrake/events'
import type { Note } from './components.ts'
import type { Actor } from './foundry.ts'

/** Foundry's posts, with the most officers that each can have. */
const POSTS = new Map<string, readonly [role: Role, seats: number]>([
  ['captain', ['captain', 1]],
  ['pilot', ['pilot', 1]],
  ['engineer', ['engineer', LIMITS.crew / 5]],
  ['gunner', ['gunner', LIMITS.weapons]],
  ['scienceOfficer', ['science-officer', LIMITS.crew / 5]],
])

const SKILLS = new Map<string, Skill>([
  ['pil', 'piloting'],
  ['gun', 'gunnery'],
  ['eng', 'engineering'],
  ['com', 'computers'],
  ['blu', 'bluff'],
  ['dip', 'diplomacy'],
  ['int', 'intimidate'],
])

/** The export's NPC officers, whose bonuses are final totals. A party's ship has none. */
export function npcCrewOf({ system: { crew } }: Actor, note: Note): CrewMember[] {
  if (!crew?.useNPCCrew) return []
  return Object.entries(crew.npcData ?? {}).flatMap(([post, { numberOfUses, skills: listed }]) => {
    const sheet = Object.entries(listed ?? {})
    if (!numberOfUses && !sheet.length) return []
    const [role, seats] = POSTS.get(post) ?? []
    if (!role || !seats) {
      note(`The post ${post} is not carried over.`)
      return []
    }

    const count = Math.min(Math.max(1, Math.floor(numberOfUses ?? 0)), seats)
    if (!numberOfUses) note(`The ${role} has skills but no head count, so one is assumed.`)
    else if (count !== numberOfUses) note(`The post ${role} holds ${count}, not ${numberOfUses}.`)
    if (!sheet.length) note(`The ${role} has no skills in the file, so rolls at +0.`)

    const skills: CrewMember['skills'] = {}
    const ranks: CrewMember['ranks'] = {}
    for (const [key, stored] of sheet) {
      const skill = SKILLS.get(key)
      if (skill) skills[skill] = stored.mod ?? 0
      else note(`The ${role}'s skill ${key} is not carried over.`)
      if (skill && stored.ranks) ranks[skill] = stored.ranks
    }
    return Array.from({ length: count }, (_, index) => ({
      id: count === 1 ? role : `${role}-${index + 1}`,
      role,
      skills: { ...skills },
      ranks: { ...ranks },
    }))
  })
}
