import { capital, either, spaced } from '@aerobrake/events'
import type { Actor } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'

const SKILLS = ['computers', 'engineering', 'physical-science', 'piloting'] as const
const TRAINING = `a rank in ${either(SKILLS.map((skill) => capital(spaced(skill))))}`

const isTrained = ({ crew }: Actor): boolean => !crew.builtIn && SKILLS.some((skill) => crew.ranks[skill])

/** What the open actions share, with anything more that one needs. */
export const open = (more?: { readonly what: string; has(actor: Actor): boolean }) =>
  ({
    role: 'none',
    oncePerRound: true,
    needs: {
      what: more ? `${more.what}, and ${TRAINING}` : TRAINING,
      has: (actor: Actor) => isTrained(actor) && (more?.has(actor) ?? true),
    },
  }) as const

export const openActions = {
  name: 'open-actions',

  source: 'Character Operations Manual, p. 148',
  text: `Anyone with ${TRAINING} may take an open action in the engineering phase, in place of their own action. It needs no check, and a ship can take each once a round.`,
  rulings: {
    'They may come at any time in the engineering phase': 'None depends on what an engineer does',
    'A pilot who takes one cannot fly that round, though somebody may glide': 'Flying is an action',
  },
} as const satisfies Rule
