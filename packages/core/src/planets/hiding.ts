import { conceals, type Layer, type Ship } from '@aerobrake/events'
import { beginEffect, changeEffect, effectOf, endEffect } from '../play/effects.ts'
import type { Play } from '../play/play.ts'
import { isHiddenFrom } from '../ships/fleet.ts'

/** Hides a ship from every other side, even those that had found it. */
export function hideAfresh(play: Play, ship: Ship, cause?: number): void {
  endEffect(play, ship, effectOf(ship, 'hidden'), cause)
  beginEffect(play, ship, { kind: 'hidden', rule: 'hiding', cause, foundBy: [] })
}

/** Shows a ship to one side, if it was hidden from it. */
export function showTo(play: Play, side: string, ship: Ship, cause?: number): void {
  const hidden = effectOf(ship, 'hidden')
  if (hidden && isHiddenFrom(side, ship))
    changeEffect(play, ship, hidden, { cause, foundBy: [...hidden.foundBy, side] })
}

/** As a ship starts a move in a layer: old cover is lost, a gas giant hides it, and open sky shows it. */
export function updateHiding(play: Play, ship: Ship, layer: Layer): void {
  const { state } = play
  const cover = effectOf(ship, 'cover')
  if (cover && cover.round < state.round) endEffect(play, ship, cover)

  const concealed = conceals(layer, state)
  if (concealed && !conceals(ship.layer, state)) hideAfresh(play, ship)
  if (!concealed && !effectOf(ship, 'cover')) endEffect(play, ship, effectOf(ship, 'hidden'))
}
