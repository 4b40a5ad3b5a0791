import { orderOfPlay } from './machine.ts'

/** The order of play as a Mermaid state diagram. `end` is drawn only where it does not go straight to combat's end. */
export function phaseDiagram(): string {
  const name = (step: string) => step.replaceAll('-', '_')
  const lines = Object.values(orderOfPlay.states).flatMap(({ key, tags, entry, transitions }) => [
    `${name(key)}: ${key} (${tags.includes('waiting') ? 'waits' : entry.join(', ')})`,
    ...[...transitions].flatMap(([cue, [taken]]) => {
      const target = taken?.target?.[0]?.key
      return !target || (cue === 'end' && target === 'combat-end')
        ? []
        : `${name(key)} --> ${name(target)}${cue === 'next' ? '' : `: ${cue}`}`
    }),
  ])
  return ['stateDiagram-v2', ...['[*] --> opening', ...lines].map((line) => `  ${line}`)].join('\n')
}
