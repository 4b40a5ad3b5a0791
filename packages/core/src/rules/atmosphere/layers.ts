import { either, LAYERS, type Layer, type Ship, type State, shipName, whyNotIn } from '@aerobrake/events'
import { type Refusal, refusal } from '../../engine/refusal.ts'
import type { Rule } from '../../engine/rule/rule.ts'

export const layerAbove = ({ layer }: Ship): Layer => LAYERS[LAYERS.indexOf(layer) - 1] ?? layer
export const layerBelow = ({ layer }: Ship): Layer => LAYERS[LAYERS.indexOf(layer) + 1] ?? layer

export const cannotGo = (state: State, ship: Ship, toward: Layer, why: string): Refusal =>
  refusal('illegal-layer', `${shipName(state, ship.id)} cannot go from ${ship.layer} to ${toward}: ${why}.`)

export const layers = {
  name: 'layers',
  barsLayer(state, ship, toward) {
    const barred = whyNotIn(toward, ship.stats, state)
    if (barred) return cannotGo(state, ship, toward, barred)
    if (toward === 'ground') return cannotGo(state, ship, toward, 'it must land')
    const isNext = toward === layerAbove(ship) || toward === layerBelow(ship)
    return isNext ? undefined : cannotGo(state, ship, toward, 'a ship changes one layer a round')
  },

  text: `From the top down, a ship is in ${either(LAYERS.map((layer) => `\`${layer}\``))}. With no stated layer it starts in \`highest\`, or in \`space\` if there is a planet or no atmosphere. Only a planet has a \`ground\`. To change layer, \`fly\` names the next one up or down.`,
  rulings: {
    'A ship changes at most one layer a round, before the first hex of its move (House)':
      'The book gives layers no depth',
    'The map is flat: layers add no range, and a hex holds one ship whatever its layer':
      'The book gives layers no depth',
    'A ship of any size may enter the air': 'The friction rules speak of warships',
  },
} as const satisfies Rule
