import type { Modifier, Ship, Weapon } from '@aerobrake/events'
import { everyAim } from '../../engine/attack/aim.ts'
import { fire } from '../../engine/attack/attack.ts'
import { workingWeapons } from '../../engine/attack/mounts.ts'
import { distance } from '../../engine/hex/geometry.ts'
import { pickAtRandom } from '../../engine/play/roll.ts'
import { yesOrNo } from '../../engine/rule/order.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Aim } from '../../engine/rule/weapon.ts'
import { effectOf } from '../../engine/ships/effects.ts'
import { isActive, shipsOf } from '../../engine/ships/fleet.ts'

const ID = 'automated'
const TIE = 'automated-target'

export const automatedBonus = ({ stats }: Ship): Modifier => ({ source: ID, value: Math.floor(stats.tier) })

const isAutomated = ({ automated }: Weapon) => automated

function fireAtNearest(play: Play, ship: Ship, weapon: Weapon): void {
  const aims = everyAim(play, ship).filter((aim) => aim.weapon === weapon && isActive(aim.target))
  const hexesTo = ({ target }: Aim) => distance(ship.position, target.position)
  const least = Math.min(...aims.map(hexesTo))
  const nearest = aims.filter((aim) => hexesTo(aim) === least)
  const { picked } = pickAtRandom(play, { rule: TIE, ship, weapon: weapon.id }, nearest)
  if (picked) fire(play, { ship, action: undefined, fixedBonus: automatedBonus(ship), unaided: true }, picked)
}

function fireIdleWeapons(play: Play): void {
  for (const ship of shipsOf(play.state)) {
    if (!ship.stats.weapons.some(isAutomated)) continue
    if (ship.orders.automated === false || !isActive(ship) || effectOf(ship, 'hidden')) continue
    for (const weapon of workingWeapons(play.rules, ship).filter(isAutomated))
      fireAtNearest(play, ship, weapon)
  }
}

export const automated = {
  name: ID,
  properties: [{ key: 'automated' }],
  steps: [{ step: 'gunnery-end', run: fireIdleWeapons }],
  orders: [
    {
      key: 'automated',
      label: 'Automated weapons',
      question: 'Let automated weapons fire by themselves?',
      choices: yesOrNo('switch automated weapons on', 'switch automated weapons off'),
      suits: ({ stats }) => stats.weapons.some((weapon) => weapon.automated),
    },
  ],

  source: 'Starship Operations Manual, p. 13',
  text: "If no gunner has fired it, an `automated` weapon shoots at the nearest enemy that it bears on as gunnery ends. Its bonus is the ship's tier, rounded down. The standing order `automated: false` stops it.",
  rulings: {
    'No crew action or computer helps it, and damage to its arc hampers it as usual': 'Nobody is at the gun',
    'It holds its fire while its ship is hidden, and spares disabled ships': 'A crew would tell it to',
  },
  rolls: {
    [TIE]: {
      text: 'An automated weapon picks at random among the nearest enemies.',
      tell: ({ ship, weapon }) => `${ship} leaves its ${weapon} to pick a target`,
    },
  },
  words: { [ID]: { origin: ({ ship }) => `${ship}'s tier, for a weapon that fires itself` } },
} as const satisfies Rule
