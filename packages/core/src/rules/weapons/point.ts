import { counted, MINE } from '@aerobrake/events'
import { gunnerOnWatch, pullTrigger, workingWeapons } from '../../engine/attack/mounts.ts'
import { callForCheck } from '../../engine/check/called-check.ts'
import { spend } from '../../engine/play/effects.ts'
import { ownSide } from '../../engine/play/status.ts'
import { systemsOf } from '../../engine/play/systems.ts'
import { yesOrNo } from '../../engine/rule/order.ts'
import type { Rule } from '../../engine/rule/rule.ts'

const ID = 'point'
const CHECK = 'point-defense'
const INCREMENTS = 1
const DC = 10

export const point = {
  name: ID,
  properties: [{ key: 'point', increments: INCREMENTS }],
  orders: [
    {
      key: 'pointDefense',
      label: 'Point defense',
      question: 'Shoot at incoming projectiles?',
      choices: yesOrNo('shoot at projectiles', 'let projectiles come'),
    },
  ],
  intercepts(play, ship, { quadrants, speed, check }) {
    const gunner = gunnerOnWatch(ship)
    if (!gunner || !ship.orders.pointDefense) return false
    return workingWeapons(play.rules, ship).some((weapon) => {
      const item = `${ID}:${weapon.id}`
      const covers = weapon.arc === 'turret' || quadrants.includes(ownSide(play.rules, ship, weapon.arc))
      if (weapon.point === undefined || !covers || ship.spent.includes(item)) return false
      spend(play, ship, item, CHECK)
      pullTrigger(play, ship, weapon)
      return callForCheck(play, {
        rule: CHECK,
        cause: check.roll,
        ship,
        crew: gunner,
        skill: 'gunnery',
        fixedBonus: { source: ID, value: weapon.point },
        dc: DC + speed,
        systems: systemsOf(weapon),
        weapon: weapon.id,
      }).success
    })
  },

  text: `It reaches ${counted(INCREMENTS, 'range increment')}. Once a round, for free, it shoots with this bonus at a projectile that would hit its arc.`,
  rolls: {
    [CHECK]: {
      text: `A point weapon shoots down an arriving projectile with its own bonus, against DC ${DC} + the projectile's speed.`,
      rulings: {
        'It needs a gunner aboard. Each weapon that covers the arc tries in turn, and uses up limited fire':
          'The rule names the gunner',
      },
      check: 'called',
      // The DC would give away the speed of an enemy's projectile.
      secrecy: { dc: 'never' },
      tell: ({ ship, weapon, earlier }, { cause }) =>
        `${ship} fires its ${weapon} at the ${earlier((event) => event.type === 'rolled' && event.roll === cause)?.rule === MINE ? MINE : 'projectile'}`,
      results: () => ['shot down', 'miss'],
      part: 'interlude',
    },
  },
  words: { [ID]: { origin: () => "the point weapon's own bonus, in place of the gunner's" } },
} as const satisfies Rule
