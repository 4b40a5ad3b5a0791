import {
  complain,
  crossCheck,
  flag,
  HOUSE,
  hazardSettings,
  houseName,
  id,
  integer,
  quote,
  role,
  skill,
  system,
  text,
} from '@aerobrake/events'
import * as z from 'zod/mini'
import { type CrewAction, type RoleRule, TIMINGS } from '../engine/rule/action.ts'
import { HOOKS } from '../engine/rule/hooks.ts'
import type { Hooks, HouseRule, Rule, Traits } from '../engine/rule/rule.ts'
import {
  type Finder,
  HAZARD_STEPS,
  type HazardRule,
  type HazardStep,
  type Look,
  type StepRule,
  type SystemRule,
} from '../engine/rule/step.ts'
import type { WeaponHooks } from '../engine/rule/weapon.ts'
import { ROLL_PARTS, type RollRule, type Words } from '../engine/rule/words.ts'

/** A schema for each key of an interface, so that the compiler keeps the two in step. */
type ShapeOf<Declared> = Record<keyof Declared, z.ZodMiniType>

const needed = z.unknown().check((payload) => {
  if (typeof payload.value !== 'function')
    complain(payload, [], `expected a function, found ${quote(payload.value)}`)
})
const hook = z.optional(needed)
const words = z.optional(z.string())
const figure = z.optional(z.number())
const step = z.enum(HAZARD_STEPS)
const some = (item: z.ZodMiniType) => z.optional(z.array(item))
const byId = (item: z.ZodMiniType) => z.optional(z.record(z.string(), item))
const modifier = z.optional(z.strictObject({ source: text, value: integer }))
const colour = z.string().check(z.regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #6fd6c4'))

/** A side's log is made from the host's alone, by whoever holds it, so only the book can change what a side sees. */
const bookOnly = z.optional(
  z.unknown().check((payload) => complain(payload, [], "is for the book's rules only")),
)

/** Without its step, `affect` would never run. */
const stepAndAffect = crossCheck<{ step?: unknown; affect?: unknown }>(function* (given) {
  if (given.step === undefined && given.affect !== undefined) yield { path: ['step'], message: 'is missing' }
  if (given.step !== undefined && given.affect === undefined)
    yield { path: ['affect'], message: 'is missing' }
})

const hazardFields = some(z.enum(['severity', 'region', ...Object.keys(hazardSettings)]))

const hazard = z
  .strictObject({
    kind: z.string(),
    step: z.optional(step),
    affect: hook,
    reachesGround: flag,
    graded: flag,
    inSpace: flag,
    needs: hazardFields,
    takes: hazardFields,
    covers: z.optional(z.tuple([integer, integer])),
    solid: flag,
    rough: flag,
    danger: figure,
    look: z.optional(
      z.strictObject({
        name: words,
        glyph: z.string(),
        character: z.string(),
        dark: colour,
        light: colour,
      } satisfies ShapeOf<Look>),
    ),
  } satisfies ShapeOf<HazardRule & { step: HazardStep }>)
  .check(stepAndAffect)

const shipSystem = z
  .strictObject({ key: id, step: z.optional(step), affect: hook } satisfies ShapeOf<SystemRule>)
  .check(stepAndAffect)

const stepRule = z
  .strictObject({ step, affect: hook, run: hook, find: bookOnly } satisfies ShapeOf<
    StepRule & Finder<HazardStep>
  >)
  .check(
    crossCheck(function* ({ affect, run }) {
      if (!affect && !run)
        yield { path: ['affect'], message: 'is missing: give affect for each ship, or run for once' }
    }),
  )

const named = z
  .string()
  .check(
    z.refine(
      (name) => z.safeParse(houseName, name).success,
      `must be "${HOUSE}" and then up to 34 small letters, digits and hyphens`,
    ),
  )

const roleRule = z.strictObject({
  role: named,
  summary: z.optional(z.string()),
  skill,
  acts: z.enum(Object.keys(TIMINGS)),
  orSkill: z.optional(skill),
  alsoActs: z.optional(z.enum(Object.keys(TIMINGS))),
  systems: some(system),
  reliesOn: hook,
  seats: hook,
  barred: hook,
} satisfies ShapeOf<RoleRule>)

const action = z
  .strictObject({
    type: named,
    role,
    acts: z.optional(z.enum(Object.keys(TIMINGS))),
    free: flag,
    awaited: flag,
    whileStowed: flag,
    needs: z.optional(z.strictObject({ what: z.string(), has: needed })),
    family: words,
    wholeMove: flag,
    push: flag,
    costsResolve: flag,
    level: figure,
    ranks: figure,
    oncePerRound: flag,
    minor: flag,
    unprompted: flag,
    ignoresDamage: flag,
    choices: hook,
    openings: hook,
    shots: figure,
    points: hook,
    barred: hook,
    refuse: hook,
    noWay: hook,
    check: hook,
    succeed: needed,
    fail: hook,
    critical: words,
    summary: z.optional(z.string()),
    tell: hook,
    worth: hook,
    help: figure,
    likelyDc: hook,
    allows: hook,
    successes: hook,
  } satisfies ShapeOf<CrewAction>)
  .check(
    crossCheck(function* ({ choices, openings }) {
      if (!choices && !openings)
        yield { path: ['choices'], message: 'is missing: give noChoice if there is nothing to choose' }
    }),
  )

const weaponHooks = {
  dice: hook,
  increments: figure,
  reach: figure,
  usedBy: words,
  firedBy: some(z.string()),
  handledBy: hook,
  unaidedBy: z.optional(role),
  addsDamage: hook,
  whyNotReady: hook,
  spares: hook,
  atRange: hook,
  nextArc: modifier,
  quadrants: hook,
  modifier,
  againstTl: flag,
  onFire: hook,
  strikes: hook,
  delivers: hook,
  rerollsInFlight: flag,
  damageBonus: hook,
  flatDamage: hook,
  sharpens: hook,
  cancels: hook,
  shapes: hook,
  onHit: hook,
  worth: figure,
  scarce: flag,
  endangers: hook,
} satisfies ShapeOf<WeaponHooks>

const roll = z.strictObject({
  text: words,
  rulings: byId(z.string()),
  inForce: hook,
  check: z.optional(z.enum(['called', 'other'])),
  expected: hook,
  secrecy: bookOnly,
  critical: words,
  sides: bookOnly,
  tell: hook,
  tellFailure: hook,
  results: hook,
  against: hook,
  skill: z.optional(skill),
  part: z.optional(z.enum(ROLL_PARTS)),
} satisfies ShapeOf<RollRule>)

const eventWords = z.strictObject({
  name: words,
  damage: words,
  harmful: flag,
  fate: words,
  unlisted: flag,
  look: z.optional(z.strictObject({ name: words, glyph: z.string(), character: z.string() })),
  origin: hook,
  move: hook,
  leave: hook,
  verbs: some(z.string()),
  progress: hook,
  count: hook,
  note: hook,
  change: hook,
  mark: hook,
  end: hook,
} satisfies ShapeOf<Words>)

const hooks = {
  ...Object.fromEntries(HOOKS.map((name) => [name, hook])),
  holding: bookOnly,
  posesAs: bookOnly,
}

export const houseRule = z.strictObject({
  name: id,
  version: text,
  hazards: some(hazard),
  steps: some(stepRule),
  systems: some(shipSystem),
  roles: some(roleRule),
  actions: some(action),
  properties: some(z.strictObject({ key: id, ...weaponHooks })),
  weapons: z.optional(z.strictObject(weaponHooks)),
  modifiers: some(needed),
  traits: z.optional(
    z.strictObject({
      crewAid: flag,
      stacks: flag,
      shared: flag,
      needsPower: flag,
      stopgap: flag,
      steady: flag,
    } satisfies ShapeOf<Traits>),
  ),
  ...hooks,
  title: words,
  source: words,
  text: words,
  details: some(z.unknown()),
  rulings: byId(z.string()),
  corrections: bookOnly,
  terrain: bookOnly,
  orders: bookOnly,
  rolls: byId(roll),
  words: byId(eventWords),
} satisfies ShapeOf<Omit<HouseRule & Rule, keyof Hooks>> & object)
