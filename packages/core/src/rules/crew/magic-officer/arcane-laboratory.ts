import { type Modifier, type Ship, signed } from '@aerobrake/events'
import type { Rule } from '../../../engine/rule/rule.ts'

const ID = 'arcane-laboratory'
const BONUS = 2

export const laboratoryBonus = ({ stats }: Ship): Modifier[] | undefined =>
  stats.arcaneLaboratory ? [{ source: ID, value: BONUS }] : undefined

export const arcaneLaboratory = {
  name: ID,
  facts: ({ stats }) => (stats.arcaneLaboratory ? ['Arcane laboratory'] : []),

  source: 'Character Operations Manual, p. 148',
  text: `A ship with \`arcaneLaboratory\` gives its magic officers ${signed(BONUS)} on their actions.`,
  words: { [ID]: { origin: ({ ship }) => `${ship}'s arcane laboratory` } },
} as const satisfies Rule
