import type { Actor } from '../../engine/rule/action.ts'

export const openTo = (what: string, has: (actor: Actor) => boolean) =>
  ({ role: 'none', oncePerRound: true, needs: { what, has } }) as const
