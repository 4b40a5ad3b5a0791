import { capital, either, type Hazard, type Ship } from '@aerobrake/events'
import { note } from '../../engine/play/effects.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import { rollDice } from '../../engine/play/roll.ts'
import { conditionAt, stepsInForce } from '../../engine/play/systems.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { peopleAboard } from '../../engine/ships/crew.ts'
import { ATMOSPHERES } from './hazards.ts'

const ID = 'toxic'
const NAME = 'toxic air'

/** By the condition of life support. */
const CHANCE = { glitching: 25, malfunctioning: 50, wrecked: 90 }

function seep(play: Play, ship: Ship, hazard: Hazard): void {
  const condition = conditionAt(stepsInForce(play.rules, ship, 'lifeSupport', { stopgaps: false }))
  if (condition === 'nominal') return
  const leak = rollDice(play, { rule: ID, ship, sides: 100, chance: CHANCE[condition], hazard })
  if (!leak.success) return
  const crew = peopleAboard(ship)
    .filter((member) => member.breathes !== false && !member.protected)
    .map(({ id }) => id)
  const origin = { rule: ID, cause: leak.roll }
  if (crew.length === 0) note(play, ship, origin, LOGGED.nobodyExposed)
  else play.emit({ type: 'crew-exposed', ...origin, ship: ship.id, crew, to: LOGGED.toxicAir })
}

export const toxicAir = {
  name: ID,
  hazards: [
    {
      kind: ID,
      step: 'combat-end',
      affect: seep,
      reachesGround: true,
      danger: 0.1,
      look: {
        name: NAME,
        glyph: 'M-5 1a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2-3a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0',
        character: '%',
        dark: '#b9dd5e',
        light: '#5d7c0a',
      },
    },
  ],

  title: capital(NAME),
  source: ATMOSPHERES,
  text: "Damaged life support may let the air in on everyone aboard who breathes and is not protected. The log names them, and the poison is the GM's to run. Crew breathe and are unprotected unless the scenario says `breathes: false` or `protected: true`.",
  rolls: {
    [ID]: {
      text: `When combat ends in toxic air, it reaches the crew on a d% at or under ${either(Object.values(CHANCE))}, for ${either(Object.keys(CHANCE))} life support.`,
      rulings: {
        'There is one roll for each ship, landed and disabled ones too':
          'The air leaks in whether or not the ship flies',
        'A patch counts, and holding it together does not':
          'A patch outlasts the combat. Holding it together lasts a round',
        'A hull breach counts, so a crash leads to the roll for wrecked life support':
          'It stands in for damaged life support',
      },
      tell: ({ ship }) => `Toxic air seeps into ${ship}`,
      tellFailure: ({ ship }) => `${ship}'s life support keeps the toxic air out`,
    },
  },
} as const satisfies Rule
