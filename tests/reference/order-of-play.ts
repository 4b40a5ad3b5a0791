import { BOOK, CHAPTERS } from '@aerobrake/core'
import { listed, spaced } from '@aerobrake/events'

import { HOUSE_RULES } from '../../packages/core/src/engine/rule/step.ts'
import { orderOfPlay } from '../../packages/core/src/machine/machine.ts'
import { takes } from '../../packages/core/src/machine/transitions.ts'
import { anchorOf, code, table } from './markdown.ts'
import { titleOf } from './rule-section.ts'

const steps = Object.values(orderOfPlay.states)
const runs = ({ meta }) => !meta.waits

/** `end` is drawn only where it does not go straight to combat's end. */
function diagram() {
  const name = (step) => step.replaceAll('-', '_')
  const lines = steps.flatMap((step) => [
    `${name(step.key)}: ${step.key}${runs(step) ? '' : ' (waits)'}`,
    ...[...step.transitions].flatMap(([cue, [taken]]) => {
      const target = taken.target?.[0].key
      return !target || (cue === 'end' && target === 'combat-end')
        ? []
        : `${name(step.key)} --> ${name(target)}${cue === 'next' ? '' : `: ${cue}`}`
    }),
  ])
  return [
    '```mermaid',
    'stateDiagram-v2',
    ...['[*] --> opening', ...lines].map((line) => `  ${line}`),
    '```',
  ].join('\n')
}

function linkTo(name) {
  if (name === HOUSE_RULES) return '[House rules](../house-rules.md)'
  const rule = BOOK.named.get(name)
  const [page] = Object.entries(CHAPTERS).find(([, rules]) => rules.includes(rule))
  return `[${titleOf(rule)}](${page}.md#${anchorOf(titleOf(rule))})`
}

function whatHappens(step) {
  if (runs(step)) return step.entry.map(linkTo).join(', ')
  const roles = [...BOOK.roles.values()]
    .filter(({ acts }) => takes(step.key, acts))
    .map(({ role }) => spaced(role))
  const first = step.entry.length ? `${step.entry.map(linkTo).join(', ')}. ` : ''
  return roles.length
    ? `${first}Waits. The ${listed(roles)} may act${takes(step.key, 'change-role') ? ', and roles may change' : ''}`
    : 'Waits, and takes only `rewind`'
}

export const orderOfPlayPage = () => [
  'One XState machine holds the order of play. Entering a step runs its rules, and play goes on until it reaches a step that waits for a [command](../commands.md). `state.step` names that step, and `state.phase` the phase that it belongs to.',
  diagram(),
  '`end` also leads from each other waiting step straight to `combat-end`. `opening` is the engineering phase of round 1, before the planet and the starting positions are rolled.',
  table([
    ['Step', 'Phase', 'In order'],
    ...steps.map((step) => [code(step.key), step.meta.phase, whatHappens(step)]),
  ]),
]
