import type { CrewActionType, HouseName, Role, WeaponProperties } from '@aerobrake/events'
import { Rulebook } from '../engine/rule/rulebook.ts'
import type { Step } from '../engine/rule/step.ts'
import { ASSAULT } from './chapters/assault.ts'
import { ATMOSPHERE } from './chapters/atmosphere.ts'
import { CARRIERS } from './chapters/carriers.ts'
import { COMBAT } from './chapters/combat.ts'
import { COMPUTERS } from './chapters/computers.ts'
import { CREATURES } from './chapters/creatures.ts'
import { CREW } from './chapters/crew.ts'
import { DEFENCES } from './chapters/defences.ts'
import { DETECTION } from './chapters/detection.ts'
import { LATER_CREW } from './chapters/later-crew.ts'
import { LATER_WEAPONS } from './chapters/later-weapons.ts'
import { ORDNANCE } from './chapters/ordnance.ts'
import { PLANETS } from './chapters/planets.ts'
import { SPACE } from './chapters/space.ts'
import { SYSTEMS } from './chapters/systems.ts'
import { WEAPONS } from './chapters/weapons.ts'

/**
 * Every rule of the book, by the page of the reference that shows it. The order is part of the rules: it is the
 * order in which hooks run and modifiers are listed. A new rule may go anywhere, but none may change places.
 */
export const CHAPTERS = {
  crew: CREW,
  'later-crew': LATER_CREW,
  combat: COMBAT,
  weapons: WEAPONS,
  'later-weapons': LATER_WEAPONS,
  atmosphere: ATMOSPHERE,
  planets: PLANETS,
  ordnance: ORDNANCE,
  defences: DEFENCES,
  systems: SYSTEMS,
  computers: COMPUTERS,
  detection: DETECTION,
  creatures: CREATURES,
  carriers: CARRIERS,
  space: SPACE,
  assault: ASSAULT,
} as const

/** The rules in force when there are no house rules. */
export const BOOK = new Rulebook(Object.values(CHAPTERS).flat())

/** The newest version of the rules, which new encounters are played by. Each correction says which version began it. */
export const RULES_VERSION = Math.max(
  1,
  ...BOOK.all.flatMap(({ corrections = [] }) => corrections.map(({ since }) => since)),
)

type BookRule = (typeof CHAPTERS)[keyof typeof CHAPTERS][number]

/** The id of one of the book's rules. */
export type RuleName = BookRule['name']

/** All that a rule lists under some keys. */
type Parts<Of, Key> = Of extends unknown ? Extract<Of[Key & keyof Of], readonly unknown[]>[number] : never

/** The names of the rules that do something at a step. */
export type RulesAt<At extends Step, Of extends BookRule = BookRule> = Of extends unknown
  ? Extract<Parts<Of, 'hazards' | 'systems' | 'steps'>, { step: At }> extends never
    ? never
    : Of['name']
  : never

/** Compiles only if the two unions are the same. */
type Same<_A extends B, B extends A, A = _A> = B

/** The kinds of hazard that do not have their rule's name. */
type Misnamed<Of extends BookRule = BookRule> = Of extends unknown
  ? Exclude<Parts<Of, 'hazards'>['kind'], Of['name']>
  : never

/** Each command, role and weapon property that a log can hold has a rule in the book, and the other way round. */
export type Registered = [
  Same<CrewActionType, Parts<BookRule, 'actions'>['type']>,
  Same<Exclude<Role, 'none' | HouseName>, Parts<BookRule, 'roles'>['role']>,
  Same<keyof WeaponProperties | 'class', Parts<BookRule, 'properties'>['key']>,
  Same<Misnamed, never>,
]
