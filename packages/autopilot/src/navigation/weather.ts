import { hazardAt } from '@aerobrake/core'
import { type Hazard, type Hex, type Layer, SEVERITIES } from '@aerobrake/events'
import type { Bridge } from '../bridge/bridge.ts'

/** For a hazard whose rule does not say. */
const USUAL_DANGER = 0.3

const kindsOf = (hazards: readonly Hazard[]): string[] => [...new Set(hazards.map(({ kind }) => kind))]

function hazardHarm(
  { state, rules, ship }: Bridge,
  kinds: readonly string[],
  layer: Layer,
  position: Hex,
): number {
  let harm = 0
  for (const kind of kinds) {
    const hazard = hazardAt(state, kind, { position, layer })
    if (hazard)
      harm +=
        (rules.hazards.get(kind)?.danger ?? USUAL_DANGER) *
        (1 + SEVERITIES.indexOf(hazard.severity ?? 'light'))
  }
  return harm * ship.stats.tier
}

/** What a round in a layer should cost, from the weather and the planet. */
export function harmIn(bridge: Bridge, layer: Layer, position: Hex): number {
  const { state, rules } = bridge
  const weather = hazardHarm(bridge, kindsOf(state.atmosphere?.hazards ?? []), layer, position)
  return rules.hooks.danger.reduce((sum, danger) => sum + danger(state, layer), weather)
}

/** What ending the move in a hex should cost, from the hazards that differ from hex to hex. */
export function localWeather(bridge: Bridge, layer: Layer): (position: Hex) => number {
  const regional = bridge.state.atmosphere?.hazards.filter(({ region }) => region) ?? []
  const kinds = layer === 'space' ? [] : kindsOf(regional)
  return (position) => hazardHarm(bridge, kinds, layer, position)
}
