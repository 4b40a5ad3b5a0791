import { hazardAt } from '@aerobrake/core'
import { type Hazard, type Hex, isGasGiant, type Layer, SEVERITIES } from '@aerobrake/events'
import type { Bridge } from '../bridge/bridge.ts'

/** What a round in a hazard costs, in Hull Points a tier for each step of severity. */
const HARM = new Map([
  ['damaging', 2],
  ['electric-storm', 0.5],
  ['ice-storm', 0.4],
  ['windstorm', 0.2],
  ['obfuscation', 0.15],
  ['toxic', 0.1],
])
const HOUSE_RULE_HARM = 0.3
const PLANET_HARM = { gasGiant: 1.5, caustic: 2, perRating: 0.1 }

const kindsOf = (hazards: readonly Hazard[]): string[] => [...new Set(hazards.map(({ kind }) => kind))]

function hazardHarm({ state, ship }: Bridge, kinds: readonly string[], layer: Layer, position: Hex): number {
  let harm = 0
  for (const kind of kinds) {
    const hazard = hazardAt(state, kind, { position, layer })
    if (hazard)
      harm += (HARM.get(kind) ?? HOUSE_RULE_HARM) * (1 + SEVERITIES.indexOf(hazard.severity ?? 'light'))
  }
  return harm * ship.stats.tier
}

/** What a round in a layer should cost, from the weather and the planet. */
export function harmIn(bridge: Bridge, layer: Layer, position: Hex): number {
  const { planet, atmosphere } = bridge.state
  const weather = hazardHarm(bridge, kindsOf(atmosphere?.hazards ?? []), layer, position)
  if (!planet || layer === 'space') return weather
  return (
    weather +
    (isGasGiant(planet) ? PLANET_HARM.gasGiant : 0) +
    (planet.caustic ? PLANET_HARM.caustic : 0) +
    PLANET_HARM.perRating * (planet.radiation + planet.tumult)
  )
}

/** What ending the move in a hex should cost, from the hazards that differ from hex to hex. */
export function localWeather(bridge: Bridge, layer: Layer): (position: Hex) => number {
  const regional = bridge.state.atmosphere?.hazards.filter(({ region }) => region) ?? []
  const kinds = layer === 'space' ? [] : kindsOf(regional)
  return (position) => hazardHarm(bridge, kinds, layer, position)
}
