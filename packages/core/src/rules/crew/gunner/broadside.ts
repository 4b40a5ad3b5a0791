import { ARCS } from '@aerobrake/events'
import { action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { asShot, gunnery } from './shots.ts'

const ID = 'broadside'
export const BROADSIDE_PENALTY = -2

const { declared, open, volley } = gunnery(ID, {
  push: true,
  costsResolve: true,
  level: 6,
  penalty: BROADSIDE_PENALTY,
})

export const broadside = {
  name: ID,
  actions: [
    action({
      ...declared,
      summary: `Fire every weapon in one arc, and the turrets, each at ${BROADSIDE_PENALTY}.`,
      openings: (actor, who) =>
        ARCS.flatMap((arc) => {
          const aims = open(actor, arc)
          const shots = actor.ship.stats.weapons
            .flatMap((weapon) => aims.find((aim) => aim.weapon === weapon) ?? [])
            .map(asShot)
          return shots.length ? [volley(actor, { ...who, arc, shots }, aims)] : []
        }),
      tell: (_, { arc }) => `fires a broadside from the ${arc} arc`,
    }),
  ],

  text: `For a Resolve Point the gunner fires one arc's weapons, and the turrets into that arc, each at ${BROADSIDE_PENALTY}.`,
  rulings: { 'A broadside may leave weapons out': 'Nobody should have to waste a missile' },
  words: { [ID]: { origin: () => 'firing a whole arc with one action' } },
} as const satisfies Rule
