import { hasTried, mustDiffer } from '../../engine/action/requirements.ts'
import { atTheHelm } from '../../engine/move/helm.ts'
import type { Actor } from '../../engine/rule/action.ts'

const ID = 'stunts'

/** The terms of every stunt, whichever rule brings it. */
export const stunt = {
  ...atTheHelm,
  family: ID,
  push: true,
  barred: (actor: Actor) => atTheHelm.barred(actor) ?? (hasTried(actor, ID) ? mustDiffer(actor) : undefined),
} as const
