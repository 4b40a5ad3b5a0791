import { signed } from '@aerobrake/events'
import { note } from '../../engine/play/effects.ts'
import { MALFUNCTIONING, stepsInForce } from '../../engine/play/systems.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { manual } from '../defences/sources.ts'

const ID = 'algal-shielding'
const SAVE = signed(2)

export const algalShielding = {
  name: ID,
  onIrradiated(play, ship, _, { cause }) {
    if (ship.stats.algalShielding && stepsInForce(play.rules, ship, 'lifeSupport') < MALFUNCTIONING)
      note(play, ship, { rule: ID, cause }, SAVE)
  },

  source: manual(27),
  text: `\`algalShielding\` gives the crew ${SAVE} on saves against radiation, unless life support is malfunctioning or wrecked. The GM rolls those saves, and is told of the bonus with each exposure.`,
  words: { [ID]: { note: (_, bonus) => `Algal shielding gives them ${bonus} on the save` } },
} as const satisfies Rule
