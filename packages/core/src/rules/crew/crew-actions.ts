import { listed, RESOLVE_LEVELS } from '@aerobrake/events'
import type { Rule } from '../../engine/rule/rule.ts'

export const crewActions = {
  name: 'crew-actions',

  text: 'Each crew member has one action a round, and a failure does nothing unless the action says so. Anyone may also take one minor action, if nobody aboard has acted in the role that it stands in for.',
  details: [
    "A `target` is an enemy ship's id, unless the action says that it is a crew member's.",
    `Ranks are in the role's skill, and default to 0. A member's \`level\` defaults to the ship's tier, and is at least 1. A member with \`resolve\` spends their own Resolve Points, and starts with one more from each of the levels ${listed(RESOLVE_LEVELS.map(String))}. Any other spends the ship's. The point is spent whether or not the check succeeds.`,
  ],
  rulings: {
    'A minor action closes its role for the round':
      'Otherwise acting first would get round "only if nobody acts in the role"',
    'A failed try counts against a once-only limit, unless the action says otherwise':
      'The limit is on the action, and not on its success',
    'No action asks for training beyond its ranks':
      'A scenario gives final bonuses, so the GM has already judged',
  },
} as const satisfies Rule
