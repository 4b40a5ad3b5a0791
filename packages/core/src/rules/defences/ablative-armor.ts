import { ABLATIVE_BULK, ARCS, MOST_ABLATIVE, type Ship, signed, totalShields } from '@aerobrake/events'
import { eachShare, less, totalOf } from '../../engine/damage/soak.ts'
import { LOGGED } from '../../engine/play/logged-text.ts'
import type { ModifierRule } from '../../engine/rule/check.ts'
import type { Blow, Shares, Stop } from '../../engine/rule/damage.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isActive } from '../../engine/ships/fleet.ts'
import { manual } from './sources.ts'

const ID = 'ablative-armor'
const PILOTING = { uneven: -1, overHull: -1 }

function ablate(ship: Ship, { cause }: Blow, passed: Shares, left: number): Stop | undefined {
  const armor = ship.ablativeArmor
  if (!armor) return undefined
  let amount = 0
  const lost = eachShare(passed, (share, arc) => {
    const points = Math.min(share, armor[arc], left - amount)
    amount += points
    return points
  })
  if (totalOf(lost) === 0) return undefined
  const set = { ablativeArmor: less(armor, lost) }
  return {
    rule: ID,
    amount,
    after: (play) => play.emit({ type: 'ship-changed', rule: ID, cause, ship: ship.id, set }),
  }
}

const weight: ModifierRule = ({ ship: { stats }, skill }) => {
  const fitted = stats.ablativeArmor
  if (!fitted || skill !== 'piloting') return undefined
  const uneven = ARCS.some((arc) => fitted[arc] !== fitted.forward) ? PILOTING.uneven : 0
  return { source: ID, value: uneven + (totalShields(fitted) > stats.hull ? PILOTING.overHull : 0) }
}

export const ablativeArmor = {
  name: ID,
  cushions: ablate,
  modifiers: [weight],
  news: ({ rule }, ship) => (rule === ID && isActive(ship) ? LOGGED.hullDamaged : undefined),
  facts: ({ ablativeArmor: armor }) =>
    armor ? [`Ablative armour left: ${ARCS.map((arc) => `${armor[arc]} ${arc}`).join(', ')}`] : [],

  title: 'Ablative armour',
  source: manual(20),
  text: `\`ablativeArmor\` gives each quadrant points that are lost before the hull's, after the Damage Threshold. They do not count toward the Critical Threshold, but losing them is hull damage for all else. Piloting is at ${PILOTING.uneven} if they are shared unevenly, and ${PILOTING.overHull} if they total more than the hull. They may total ${MOST_ABLATIVE} times the hull.`,
  details: [
    'These are added to a `tl` given as `{ base }`, and to a `turnDistance` that is left out. The GM sets the points with `set-ship`.',
    [
      ['Total from', 'TL', 'Turn distance'],
      ...ABLATIVE_BULK.map(({ from, tl, turnDistance }) => [from, tl, signed(turnDistance)]),
    ],
  ],
  rulings: {
    'Damage that strikes no quadrant, such as radiation, goes past it': 'Its points belong to a quadrant',
    'The penalties go by the armour as fitted, not by what is left': 'They are part of the stat block',
  },
  words: { [ID]: { name: 'ablative armour', origin: () => 'the weight of the ablative armour' } },
} as const satisfies Rule
