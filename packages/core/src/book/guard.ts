import {
  AerobrakeError,
  arc,
  describeProblem,
  houseCommand,
  integer,
  isRecord,
  layer,
  type Problem,
  problemsIn,
  skill,
  system,
  text,
} from '@aerobrake/events'
import * as z from 'zod/mini'
import type { HouseRule, Rule } from '../engine/rule/rule.ts'

const maybe = z.optional
const modifier = z.strictObject({ source: text, value: integer })

/** What a house rule's functions must give, by their keys, and how to say so. */
const ANSWERS: readonly (readonly [keys: string, wanted: string, schema: z.ZodMiniType])[] = [
  ['choices', 'a list of commands', z.array(houseCommand)],
  ['openings', 'a list of { command }', z.array(z.looseObject({ command: houseCommand }))],
  [
    'check',
    '{ dc } or nothing',
    maybe(z.looseObject({ dc: integer, skill: maybe(skill), target: maybe(z.object({})) })),
  ],
  [
    'barred refuse pins barsLayer whyNotReady',
    '{ code, message } or nothing',
    maybe(z.strictObject({ code: z.string(), message: z.string() })),
  ],
  [
    'absorbs',
    '{ rule, amount } or nothing',
    maybe(z.strictObject({ rule: maybe(z.string()), amount: integer })),
  ],
  ['shapes', 'a blow or nothing', maybe(z.looseObject({ rule: z.string(), amount: integer }))],
  ['sharpens', '{ criticalFrom, uses } or nothing', maybe(z.looseObject({ criticalFrom: integer }))],
  ['atRange handledBy', '{ source, value }', modifier],
  ['damageBonus addsDamage flatDamage', '{ source, value } or nothing', maybe(modifier)],
  ['strikes', 'a list of hits', z.array(z.looseObject({ roll: z.object({}) }))],
  ['reliesOn', 'a list of systems', z.array(system)],
  ['quadrants', 'a list of arcs', z.array(arc).check(z.minLength(1))],
  ['closeRange', 'an arc or nothing', maybe(arc)],
  ['layerReached', 'a layer or nothing', maybe(layer)],
  ['seats extraActions sensorDc speedToll danger', 'a number', z.union([z.number(), z.literal(Infinity)])],
  ['points', 'a whole number or nothing', maybe(integer)],
  [
    'tell tellFailure against inForce why news dooms barsEnd spares origin move mark end noWay',
    'text or nothing',
    maybe(z.string()),
  ],
]

const answers = new Map(
  ANSWERS.flatMap(([keys, wanted, schema]) =>
    keys.split(' ').map((key) => [key, { wanted, schema }] as const),
  ),
)

/**
 * A house rule whose functions throw an {@link AerobrakeError} on an answer that the engine would misread. `copy` is the
 * rule as its schema read it.
 */
export function guard(rule: HouseRule, copy: object): Rule {
  function within(part: unknown, path: Problem['path'], holder?: object): unknown {
    if (Array.isArray(part)) return part.map((item, index) => within(item, [...path, index]))
    if (typeof part === 'function') return checked((...given) => part.apply(holder, given), rule.name, path)
    if (!isRecord(part)) return part
    return Object.fromEntries(
      Object.entries(part).map(([key, value]) => [key, within(value, [...path, key], part)]),
    )
  }
  return Object.assign({ name: rule.name }, within(copy, []))
}

function checked(handler: (...given: unknown[]) => unknown, name: string, path: Problem['path']) {
  const key = String(path.at(-1))
  const expected = answers.get(key)
  // Only weather, and a step that runs once, can roll for the world itself.
  const mayRollInTheOpen = path[0] === 'hazards' || key === 'run'
  const mistake = (message: string) =>
    new AerobrakeError('bad-argument', `house rule "${name}": ${describeProblem({ path, message })}`)

  return (...given: unknown[]): unknown => {
    const events = mayRollInTheOpen ? undefined : eventsOf(given[0])
    const before = events?.length
    const answer = handler(...given)
    if (answer instanceof Promise) {
      // Whatever it goes on to do happens to a working state that has been thrown away.
      answer.catch(() => undefined)
      throw mistake('must not be async, since a command is decided at once')
    }
    if (expected && !z.safeParse(expected.schema, answer).success) {
      const problems = problemsIn(expected.schema, answer).slice(0, 3).map(describeProblem)
      throw mistake(`must give ${expected.wanted}: ${problems.join('; ')}`)
    }
    for (const event of events?.slice(before) ?? [])
      if (isRecord(event) && event.type === 'rolled' && event.ship === undefined)
        throw mistake(`rolled ${event.rule} with no ship, which would show it to every side`)
    return answer
  }
}

/** The command's events so far, if a function was given a `Play` or an `Act`. */
function eventsOf(first: unknown): readonly unknown[] | undefined {
  const play = isRecord(first) && (first.play ?? first)
  return isRecord(play) && Array.isArray(play.events) ? play.events : undefined
}
