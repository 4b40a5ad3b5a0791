import { systemName } from '@aerobrake/core'
import { capital, commandSchema, listed, spaced } from '@aerobrake/events'
import { blocks, code, table } from './markdown.ts'

export const titleOf = ({ name, title }) => title ?? capital(spaced(name))

const COMMON_FIELDS = ['type', 'ship', 'crew', 'computer', 'dice', 'meta', 'by', 'entropy', 'request']

function fieldsOf(type) {
  const { shape } = commandSchema.def.options.find((option) => option.shape.type.def.values.includes(type))
  return Object.entries(shape)
    .filter(([field]) => !COMMON_FIELDS.includes(field))
    .map(([field, schema]) => code(schema.safeParse(undefined).success ? `${field}?` : field))
}

const needsOf = ({ needs, acts, free, push, costsResolve, level, ranks, oncePerRound, ignoresDamage }) =>
  [
    needs?.what,
    acts && spaced(acts),
    free && 'costs no action',
    push && 'push',
    costsResolve && 'a Resolve Point',
    level && `level ${level}`,
    ranks && `${ranks} ranks`,
    oncePerRound && 'one try a round for the ship',
    ignoresDamage && 'no damage hampers it',
  ].filter(Boolean)

const actionRow = (action) => [
  code(action.type),
  action.minor
    ? `anyone, as a minor action for the ${spaced(action.role)}`
    : action.role === 'none'
      ? 'anyone'
      : spaced(action.role),
  fieldsOf(action.type).join(', '),
  needsOf(action).join(', '),
  action.summary,
]

/** How a scenario names it, and what a role relies on. */
const facts = ({ source, hazards = [], properties = [], roles = [] }) => [
  ...hazards
    .slice(0, 1)
    .map(({ kind, graded }) => `${code(`kind: ${kind}`)}${graded ? ', with a `severity`' : ''}.`),
  ...properties.map(({ key }) => `A weapon's ${code(key)}.`),
  ...roles.map(
    ({ role, skill, systems }) =>
      `${code(`role: ${role}`)} rolls ${capital(skill)}${systems ? `, and relies on the ${listed(systems.map(systemName))}` : ''}.`,
  ),
  ...(source ? [`*${source}.*`] : []),
]

/** One rule of the book, as a section of the reference. */
export function ruleSection(rule) {
  const { text, details = [], actions = [], rolls = {}, corrections = [] } = rule
  const rulings = Object.assign(
    {},
    ...[...corrections, rule, ...Object.values(rolls)].map((each) => each.rulings),
  )
  const rollRow = ([id, roll]) => [
    `${code(id)}${roll.check === 'called' ? ' (called)' : ''}`,
    roll.text ?? text,
  ]
  return blocks(
    `## ${titleOf(rule)}`,
    facts(rule).join(' '),
    // A roll with no text of its own shows the rule's in its row.
    Object.values(rolls).every((roll) => roll.text) && text,
    table([['`type`', 'Taken by', 'Fields', 'Terms', 'In a menu'], ...actions.map(actionRow)]),
    table([['Roll', 'Rule'], ...Object.entries(rolls).map(rollRow)]),
    Object.entries({ ...Object.fromEntries(actions.map((action) => [action.type, action])), ...rolls }).map(
      ([id, { critical = actions.find(({ type }) => type === id)?.critical }]) =>
        critical && `**A critical ${code(id)}:** ${critical}`,
    ),
    details.map((detail) => (typeof detail === 'string' ? detail : table(detail))),
    table([['Ruling', 'Why'], ...Object.entries(rulings)]),
    corrections.map(({ since, before }) => `**Before rules version ${since}:** ${before}`),
  )
}
