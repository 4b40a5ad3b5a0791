import { signed } from '@aerobrake/events'
import { noChoice } from '../../../engine/action/choices.ts'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { roundEnd } from '../../../engine/play/effects.ts'
import { type Act, action } from '../../../engine/rule/action.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { isUnder } from '../../../engine/ships/effects.ts'
import { shipsOf } from '../../../engine/ships/fleet.ts'
import { dcText } from '../../text.ts'
import { endEarlier } from '../help.ts'
import { lockOn } from '../science-officer/lock-on.ts'
import { scan } from '../science-officer/scan.ts'
import { magic, mysticism } from './magic-officer.ts'

const ID = 'mystic-haze'
const DC = 15
const HAZE = { success: { ac: 1 }, critical: { defense: 2 } }

function raiseHaze(act: Act<unknown>): void {
  const { state, ship } = act
  const until = roundEnd(state, 1)
  endEarlier(act)
  leaveEffect(act, { kind: 'handling', until, ...(act.critical ? HAZE.critical : HAZE.success) })
  for (const enemy of shipsOf(state).filter(({ side }) => side !== ship.side))
    for (const { name } of [scan, lockOn])
      leaveEffect(act, { kind: 'luck', until, keep: 'worse', on: { rule: name, target: ship.id } }, enemy)
}

export const mysticHaze = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: `${signed(HAZE.success.ac)} AC, and harder to scan or lock on to, this round and next.`,
      ...magic,
      push: true,
      costsResolve: true,
      ranks: 6,
      choices: noChoice,
      check: mysticism(DC),
      succeed: raiseHaze,
      critical: `The bonus is ${signed(HAZE.critical.defense)}, to TL as well.`,
      tell: () => 'calls up a mystic haze',
      worth: ({ ship }, _, { hexes }) => (hexes <= ship.stats.speed && !isUnder(ship, ID) ? 0.2 : 0),
    }),
  ],

  text: `For a Resolve Point and Mysticism, ${dcText(DC)}, the ship has ${signed(HAZE.success.ac)} AC until the next round ends. Enemies that scan or lock on to it roll twice and keep the worse.`,
  rulings: {
    'It hampers every enemy, but only against this ship': 'The haze lies around the ship',
    'A new haze replaces the old': 'Enhancement bonuses do not add up',
  },
} as const satisfies Rule
