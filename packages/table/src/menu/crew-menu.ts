import type { Action } from '@aerobrake/core'
import type { Ship, State } from '@aerobrake/events'
import { sharedOdds, wayLabel } from './ways.ts'
import { phrases, spoken } from './words.ts'

/** One action, in words. */
export interface MenuLine {
  readonly action: Action
  readonly label: string
  readonly summary: string
  /** What it is aimed at or done with, if there is only one way. */
  readonly only?: string
  /** Left out unless all its ways have the same. */
  readonly odds?: string
  /** `1 Resolve`. */
  readonly cost?: string
  /** Whose turn it would use up. */
  readonly warning?: string
  /** Why it cannot be taken now. */
  readonly reason?: string
}

const TITLES = {
  own: 'Actions',
  /** Minor actions for a post that nobody holds. */
  'filling-in': 'Minor actions',
  /** Those that anybody may take in place of their own. */
  open: 'Open actions',
  pass: 'Pass',
  role: 'Change of role',
  /** Minor actions that cost a crewmate their turn. */
  displacing: 'In place of a crewmate',
  /** Only their time has not come, so their ways can be looked at. */
  later: 'Later',
  barred: 'Not available',
}

export type GroupKind = keyof typeof TITLES

/** Some lines of a crew member's menu. */
export interface MenuGroup {
  readonly kind: GroupKind
  readonly title: string
  /** It is seldom wanted, so a page shows only its title until asked. */
  readonly folded: boolean
  readonly lines: readonly MenuLine[]
}

const ORDER: readonly GroupKind[] = [
  'own',
  'filling-in',
  'pass',
  'later',
  'open',
  'role',
  'displacing',
  'barred',
]
const FOLDED: readonly GroupKind[] = ['open', 'role', 'displacing', 'barred']

const displaces = (ship: Ship, { standsInFor }: Action): boolean =>
  ship.crew.some(({ role, down }) => role === standsInFor && !down)

function kindOf(ship: Ship, action: Action): GroupKind {
  const { type, refusal, ways, standsInFor } = action
  if (refusal && (ways.length === 0 || displaces(ship, action))) return 'barred'
  // One that costs no action competes with nothing, so it is not put out of sight.
  if (action.open && !action.free) return 'open'
  if (refusal) return 'later'
  if (standsInFor) return displaces(ship, action) ? 'displacing' : 'filling-in'
  return type === 'pass' ? 'pass' : type === 'change-role' ? 'role' : 'own'
}

function lineOf(state: State, ship: Ship, action: Action): MenuLine {
  const { title, summary, ways, resolve, refusal, standsInFor = '' } = action
  const [way, another] = ways
  return {
    action,
    label: title,
    summary,
    only: (way && !another && wayLabel(state, ship, way)) || undefined,
    odds: sharedOdds(ways),
    cost: resolve > 0 ? `${resolve} Resolve` : undefined,
    warning: displaces(ship, action) ? `The ${spoken(standsInFor)} then cannot act this round.` : undefined,
    reason: refusal?.message,
  }
}

/** A crew member's actions in groups, none of them empty. Within each, those that cost Resolve come last. */
export function crewMenu(state: State, ship: Ship, actions: readonly Action[]): MenuGroup[] {
  // Off the map, a flight of no hexes is only a pass by another name.
  const useful = actions.filter(({ ways }) => !(ship.unplaced && ways[0]?.moves?.every(({ path }) => !path)))
  return ORDER.flatMap((kind) => {
    const lines = useful
      .filter((action) => kindOf(ship, action) === kind)
      .sort((a, b) => a.resolve - b.resolve)
      .map((action) => lineOf(state, ship, action))
    return lines.length > 0 ? { kind, title: TITLES[kind], folded: FOLDED.includes(kind), lines } : []
  })
}

/** Barred lines with each reason given once, after the labels that share it. */
export const byReason = (lines: readonly MenuLine[]): { labels: string; reason: string }[] =>
  [...new Set(lines.map(({ reason }) => reason))].map((reason) => ({
    labels: phrases(lines.map((line) => line.reason === reason && line.label)),
    reason: reason ?? '',
  }))

/** The Resolve Points that a member may spend: a character's own, or for an NPC, the ship's. */
export const resolveOf = (ship: Ship, crew: string): number =>
  ship.crew.find(({ id }) => id === crew)?.resolve ?? ship.resolve
