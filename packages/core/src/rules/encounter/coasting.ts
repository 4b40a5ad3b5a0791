import type { Ship } from '@aerobrake/events'
import { halfSpeed, STAY, whyPinned } from '../../engine/move/helm.ts'
import { makeMove } from '../../engine/move/move.ts'
import { straightPath, surroundingsOf } from '../../engine/move/surroundings.ts'
import { yesOrNo } from '../../engine/rule/order.ts'
import type { Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { isActive } from '../../engine/ships/fleet.ts'
import { crashDown } from '../planets/crash.ts'
import { sinksToward } from '../planets/falling.ts'
import { isLiftingOff, rise } from '../planets/lift-off.ts'

const ID = 'coast'
const STAYING = 'stay'

function moveUnpiloted(play: Play, ship: Ship): void {
  if (isLiftingOff(ship)) rise(play, ship)
  else if (isActive(ship) || whyPinned(play, ship))
    makeMove(play, ship, { rule: STAYING, allowance: STAY, path: '' })
  else coast(play, ship)
}

function coast(play: Play, ship: Ship): void {
  const toward = sinksToward(play.state, ship)
  const hexes = halfSpeed(ship)
  if (toward === 'ground') crashDown(play, ship)
  else
    makeMove(play, ship, {
      rule: ID,
      allowance: { hexes },
      path: straightPath(surroundingsOf(play, toward ?? ship.layer), ship, { hexes }),
      toward,
    })
}

export const coasting = {
  name: ID,
  orders: [
    {
      key: 'glide',
      label: 'Glide',
      question: 'With no pilot, wait for somebody to glide?',
      choices: yesOrNo('glide if there is no pilot', 'do not wait to glide'),
    },
  ],
  steps: [{ step: 'coasting', affect: moveUnpiloted }],

  title: 'Ships that nobody flies',
  text: 'A disabled ship coasts straight ahead at half speed, stopping at the last free hex. A ship stays where it is if it is below its `minimumCrew`, is held in a tractor beam, or has no pilot and nobody glides.',
  words: { [ID]: { verbs: ['coasts', 'sinks'] } },
} as const satisfies Rule
