import type { State } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'

export const ATMOSPHERES = 'Starship Operations Manual, p. 52'

export const hazards = {
  name: 'hazards',

  source: ATMOSPHERES,
  text: 'A hazard covers the whole map or a `region`, in all five layers or the `layers` named. The GM changes the weather in play with `add-hazard` and `remove-hazard`.',
  rulings: {
    "The ship's hex and layer at the moment a rule fires decide": 'The book places hazards by hex',
    'No weather reaches `space`, and the `ground` counts as `lowest`': 'The ground lies in the lowest air',
    'Overlapping hazards of one kind apply once, at the worst severity. Different kinds all apply':
      'One penalty counts once, at its worst, and different ones stack',
    'A landed ship skips friction, wind, lightning and ice':
      'Each is a danger of flight, met with a flying check',
    'A disabled ship meets every hazard, and its crew still roll. A destroyed ship skips them all':
      'A disabled ship loses its actions, and these checks are not actions',
  },
} as const satisfies Rule

/** For a bot: a check that comes as often as this, wherever the world has a kind of hazard. */
export const expectedIn =
  (kind: string, often: 'rarely' | 'each round') =>
  ({ atmosphere }: State) =>
    atmosphere?.hazards.some((hazard) => hazard.kind === kind) ? often : undefined
