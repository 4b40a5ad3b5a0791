import type { Rulebook } from '@aerobrake/core'
import type { State } from '@aerobrake/events'
import type { Frame } from './frame.ts'
import { type Weather, weatherOf } from './hazards.ts'
import { type Piece, piecesOf } from './placed.ts'
import type { World } from './planet.ts'
import { type Beam, beamsOf, type Projectile, projectilesOf } from './shots.ts'
import { type Strike, strikesOf } from './strikes.ts'
import { type Token, tokensOf } from './tokens.ts'

/** All that there is to draw of a frame, wherever the camera points. */
export interface Board {
  readonly state: State
  readonly tokens: readonly Token[]
  readonly beams: readonly Beam[]
  readonly projectiles: readonly Projectile[]
  readonly pieces: readonly Piece[]
  readonly weather: readonly Weather[]
  readonly strikes: readonly Strike[]
  readonly world?: World
}

export function boardOf(rules: Rulebook, frame: Frame): Board {
  const { state, events, fresh } = frame
  const tokens = tokensOf(state, events, fresh)
  return {
    state,
    tokens,
    beams: beamsOf(frame, tokens),
    projectiles: projectilesOf(frame, tokens),
    pieces: piecesOf(rules, state),
    weather: weatherOf(rules, state),
    strikes: strikesOf(rules, frame),
    world: state.planet ?? state.planetPlan,
  }
}
