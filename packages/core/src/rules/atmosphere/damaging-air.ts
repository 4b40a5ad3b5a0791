import { capital, type Ship } from '@aerobrake/events'
import { dealDamage } from '../../engine/damage/damage.ts'
import { hazardMap } from '../../engine/hex/hazards.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { timesTier } from '../../engine/ships/tier.ts'
import { ATMOSPHERES } from './hazards.ts'

const ID = 'damaging'
const NAME = 'damaging air'

function scour(play: Play, ship: Ship): void {
  const airAt = hazardMap(play.state, ID, ship.layer)
  const hexes = ship.trail.slice(1).filter(airAt).length
  if (hexes > 0)
    dealDamage(play, ship, {
      rule: ID,
      amount: timesTier(ship, hexes),
      working: LOGGED.hexesByTier(hexes, ship),
    })
}

export const damagingAir = {
  name: ID,
  hazards: [
    {
      kind: ID,
      danger: 2,
      look: { name: NAME, glyph: 'M0-4.5 4.5 3.5h-9Z', character: '^', dark: '#ff7a85', light: '#c42b3d' },
    },
  ],
  // It is the hexes on the way that count, so it also strikes a ship that ends its move outside.
  steps: [{ step: 'move-end', affect: scour }],
  traits: { steady: true },
  hexToll(state, layer) {
    const airAt = hazardMap(state, ID, layer)
    return (hex) => (airAt(hex) ? 1 : 0)
  },

  title: capital(NAME),
  source: ATMOSPHERES,
  text: "After friction, the hull takes the ship's tier for each hex of damaging air that it entered this round, past shields and the Damage Threshold.",
  rulings: {
    'The last hex counts and the starting hex does not, so a ship that stays put takes nothing':
      'The book charges for moving through a hex',
    'Hexes entered by drift or in a tractor beam count': 'The air is as harsh however the ship came into it',
  },
  words: { [ID]: { name: NAME, damage: 'Damaging air scours' } },
} as const satisfies Rule
