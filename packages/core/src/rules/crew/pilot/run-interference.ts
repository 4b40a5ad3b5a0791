import { type CommandOf, type Hex, type Ship, type State, sameHex, shipName } from '@aerobrake/events'
import { leaveEffect } from '../../../engine/action/take-action.ts'
import { landHits } from '../../../engine/attack/hits.ts'
import { weaponOf } from '../../../engine/attack/mounts.ts'
import { along, distance } from '../../../engine/hex/geometry.ts'
import { flyAsUsual } from '../../../engine/move/helm.ts'
import { beginEffect, endEffect } from '../../../engine/play/effects.ts'
import { refusal } from '../../../engine/refusal.ts'
import { type Act, action } from '../../../engine/rule/action.ts'
import { ENGINE, type Play } from '../../../engine/rule/play.ts'
import type { Rule } from '../../../engine/rule/rule.ts'
import { effectsOf, markOf } from '../../../engine/ships/effects.ts'
import { shipsOf } from '../../../engine/ships/fleet.ts'
import { handlingOf } from '../../../engine/ships/handling.ts'
import { tierDc } from '../../../engine/ships/tier.ts'
import { stunt } from '../../combat/stunt.ts'
import { dcText, hexName } from '../../text.ts'
import { track } from '../../weapons/tracking.ts'
import { BAD_FAILURE, failedBadly } from './stunts.ts'

const ID = 'run-interference'
const COUNTERMEASURES = 'countermeasures'
const DC = 5
const PENALTY = -4
const MARGIN_TO_DESTROY = 5
const DESTROY = 'destroy'

const enemyProjectiles = (state: State, { side }: Ship) =>
  shipsOf(state)
    .filter((firer) => firer.side !== side)
    .flatMap((firer) => effectsOf(firer, 'projectile').map((projectile) => ({ firer, projectile })))

const projectileAt = (state: State, ship: Ship, hex: Hex) =>
  enemyProjectiles(state, ship).find(({ projectile }) => sameHex(projectile.position, hex))

const hasCrossed = ({ trail }: Ship, hex: Hex): boolean =>
  trail.slice(1).some((entered) => sameHex(entered, hex))

function interfere(play: Play, ship: Ship): void {
  const mark = markOf(ship, ID)
  const met =
    mark?.position && hasCrossed(ship, mark.position) && projectileAt(play.state, ship, mark.position)
  if (!met) return
  const { cause, until, choice } = mark
  const { firer, projectile } = met
  endEffect(play, ship, mark, cause)
  if (choice === DESTROY) endEffect(play, firer, projectile, cause)
  else
    beginEffect(play, firer, {
      kind: 'bonus',
      rule: ID,
      cause,
      until,
      value: PENALTY,
      on: { projectile: projectile.id },
      once: true,
    })
}

function drawProjectile({ play, state, ship, cause, command }: Act<CommandOf<typeof ID>>): void {
  const drawn = projectileAt(state, ship, command.hex)
  if (!drawn) return
  const { position } = drawn.projectile
  // From the next hex it is sure to arrive.
  const close = sameHex(position, ship.position) ? position : along(ship.position, position, 1)
  track(play, drawn.firer, { ...drawn.projectile, cause, target: ship.id, position: close })
  landHits(play)
}

export const runInterference = {
  name: ID,
  actions: [
    action({
      type: ID,
      summary: "Fly through an enemy projectile's hex, to confuse or destroy it.",
      ...stunt,
      needs: {
        what: 'an enemy projectile in flight',
        has: ({ state, ship }) => enemyProjectiles(state, ship).length > 0,
      },
      choices: ({ state, ship }, who) =>
        enemyProjectiles(state, ship)
          .filter(
            ({ projectile }) => projectileAt(state, ship, projectile.position)?.projectile === projectile,
          )
          .map(({ projectile: { position } }) => ({ ...who, hex: { ...position } })),
      refuse({ state, ship }, { hex }) {
        if (!projectileAt(state, ship, hex))
          return refusal('illegal-target', `There is no enemy projectile at ${hexName(hex)}.`)
        return distance(ship.position, hex) > handlingOf(ship).speed
          ? refusal('illegal-target', `${shipName(state, ship.id)} cannot fly as far as ${hexName(hex)}.`)
          : undefined
      },
      noWay: () => 'No enemy projectile is within reach.',
      check({ state, ship }, { hex }) {
        const named = projectileAt(state, ship, hex)
        if (!named) return undefined
        const { tracking: speed = 0 } = weaponOf(named.firer, named.projectile.weapon)
        const modifiers = [{ source: COUNTERMEASURES, value: ship.stats.countermeasures }]
        return { dc: tierDc(DC + speed, named.firer), modifiers }
      },
      succeed(act) {
        const choice = act.margin >= MARGIN_TO_DESTROY ? DESTROY : undefined
        leaveEffect(act, { kind: 'mark', position: act.command.hex, choice })
        flyAsUsual(act)
      },
      fail(act) {
        flyAsUsual(act)
        if (failedBadly(act)) drawProjectile(act)
      },
      tell: (_, { hex }) => `tries to head off the projectile at ${hexName(hex)}`,
    }),
  ],
  steps: [{ step: 'move-end', affect: interfere }],

  source: 'Starship Operations Manual, p. 55',
  text: `Piloting plus the ship's countermeasures, ${dcText(DC, "the firing ship's")} + the speed of the projectile in a \`hex\`. If the move then crosses that hex, the projectile's next check takes ${PENALTY}, or with ${MARGIN_TO_DESTROY} over the DC it is destroyed. After failing by ${BAD_FAILURE} it checks against this ship's TL, and hits it or is lost.`,
  rulings: {
    'A projectile that turns on the ship strikes before the move':
      'It checks at once, and the helm phase has no moment for damage to wait for',
  },
  // The DC would give away the projectile's speed and its ship's tier.
  rolls: { [ID]: { secrecy: { dc: 'never' } } },
  why: ({ earlier }, { rule }) =>
    rule === ENGINE.attack && earlier((event) => event.type === 'acted' && event.rule === ID)
      ? 'A pilot failed badly to run interference, and the projectile turned on their ship.'
      : undefined,
  words: {
    [COUNTERMEASURES]: { origin: ({ ship }) => `${ship}'s countermeasures` },
    [ID]: {
      mark: ({ ship }, { choice }) =>
        `${ship} will ${choice === DESTROY ? 'destroy' : 'confuse'} the projectile by crossing its hex`,
      end: ({ state, ship }, effect) =>
        effect.kind === 'mark' && state.phase === 'helm'
          ? `${ship} ${effect.choice === DESTROY ? 'destroys' : 'confuses'} the projectile`
          : undefined,
    },
  },
} as const satisfies Rule
