import { ARCS, type Arc, type CommandOf, type Ship } from '@aerobrake/events'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { systemsOf } from '../ships/systems.ts'
import { type Aim, aimShot, everyAim, type Shot } from '../weapons/aim.ts'
import { type Attack, fire, gunneryCheck } from '../weapons/attack.ts'
import { type ActionOf, type Actor, type Deed, type Who, whyNoComputer } from './action.ts'
import { type Requirements, whyNoPush } from './requirements.ts'

type Single = CommandOf<'shoot' | 'precise-targeting' | 'snap-shot'>
type Volley = CommandOf<'fire-at-will' | 'broadside'>

interface Terms extends Omit<Requirements, 'role'> {
  readonly penalty?: number
  readonly precise?: boolean
}

const shotsOf = (command: Single | Volley) => ('shots' in command ? command.shots : [command])
const arcOf = (command: Single | Volley): Arc | undefined => ('arc' in command ? command.arc : undefined)

/** Two shots of one action may share neither a weapon nor, from different arcs, a target on the border. */
function whyClash(a: Aim, b: Aim): Refusal | undefined {
  if (a.weapon === b.weapon) return refusal('illegal-choice', `${a.weapon.id} can fire only once.`)
  return a.target === b.target && a.settlesArc && b.settlesArc && a.arc !== b.arc
    ? refusal('illegal-choice', `${a.target.name} lies in two arcs, and can be fired on from only one.`)
    : undefined
}

/** What every gunner action shares. They differ in their terms and in how many shots they take. */
function gunnery(type: (Single | Volley)['type'], { penalty, precise, ...terms }: Terms) {
  const requirements = { role: 'gunner', ...terms } as const
  const action = { type, ...requirements }
  const modifier = penalty ? { source: type, value: penalty } : undefined
  const attackBy = ({ ship, crew }: Actor, computer?: boolean): Attack => ({
    ship,
    gunner: crew,
    action,
    penalty: modifier,
    precise,
    computer,
  })

  const whyTooDamaged = (ship: Ship, { weapon }: Aim): Refusal | undefined =>
    terms.push ? whyNoPush(type, ship, systemsOf(weapon)) : undefined

  /** Every shot that this action could take. */
  const open = ({ state, ship }: Actor, into?: Arc): Aim[] =>
    everyAim(state, ship, into).filter((aim) => !whyTooDamaged(ship, aim))

  function aimAll({ state, ship }: Actor, command: Single | Volley): Aim[] | Refusal {
    const aims: Aim[] = []
    for (const shot of shotsOf(command)) {
      const aim = aimShot(state, ship, shot, arcOf(command))
      if (isRefusal(aim)) return aim
      const refused = whyTooDamaged(ship, aim) ?? aims.map((earlier) => whyClash(earlier, aim)).find(Boolean)
      if (refused) return refused
      aims.push(aim)
    }
    return aims
  }

  function refuse(actor: Actor, command: Single | Volley): Refusal | undefined {
    const aims = aimAll(actor, command)
    if (isRefusal(aims)) return aims
    return whyNoComputer(actor.ship, shotsOf(command).filter(({ computer }) => computer).length)
  }

  function succeed(deed: Deed<Single | Volley>): void {
    const aims = aimAll(deed, deed.command)
    if (isRefusal(aims)) return
    const shots = shotsOf(deed.command)
    for (const [index, aim] of aims.entries()) fire(deed.play, attackBy(deed, shots[index]?.computer), aim)
  }

  function volley<Command extends Volley>(actor: Actor, command: Command, aims: readonly Aim[]) {
    const attack = attackBy(actor)
    const shots = aims.map((aim) => ({
      weapon: aim.weapon.id,
      target: aim.target.id,
      arc: aim.settlesArc ? aim.arc : undefined,
      quadrants: aim.quadrants,
      check: gunneryCheck(attack, aim),
    }))
    return { command, shots }
  }

  return { declared: { ...requirements, refuse, succeed }, attackBy, open, volley }
}

const asShot = ({ weapon, target }: Aim): Shot => ({ weapon: weapon.id, target: target.id })

/** An action that fires one weapon. */
function oneShot<Type extends Single['type']>(type: Type, terms: Terms) {
  const { declared, attackBy, open } = gunnery(type, terms)
  function openings(actor: Actor, { ship, crew }: Who) {
    const attack = attackBy(actor)
    return open(actor).map((aim) => ({
      command: { type, ship, crew, weapon: aim.weapon.id, target: aim.target.id },
      check: gunneryCheck(attack, aim),
      quadrants: aim.quadrants,
    }))
  }
  return { ...declared, openings }
}

export const shoot: ActionOf<'shoot'> = oneShot('shoot', {})

export const snapShot: ActionOf<'snap-shot'> = oneShot('snap-shot', { minor: true, penalty: -2 })

export const preciseTargeting: ActionOf<'precise-targeting'> = oneShot('precise-targeting', {
  costsResolve: true,
  level: 12,
  precise: true,
})

const atWill = gunnery('fire-at-will', { push: true, penalty: -4 })

export const fireAtWill: ActionOf<'fire-at-will'> = {
  ...atWill.declared,
  openings(actor, who) {
    const aims = atWill.open(actor)
    for (const first of aims) {
      const second = aims.find((other) => !whyClash(first, other))
      if (second)
        return [
          atWill.volley(actor, { type: 'fire-at-will', ...who, shots: [first, second].map(asShot) }, aims),
        ]
    }
    return []
  },
  refuse: (actor, command) =>
    command.shots.length === 2
      ? atWill.declared.refuse(actor, command)
      : refusal('illegal-choice', 'Fire at will takes two shots.'),
}

const oneArc = gunnery('broadside', { push: true, costsResolve: true, level: 6, penalty: -2 })

export const broadside: ActionOf<'broadside'> = {
  ...oneArc.declared,
  openings: (actor, who) =>
    ARCS.flatMap((arc) => {
      const aims = oneArc.open(actor, arc)
      const shots = actor.ship.stats.weapons
        .flatMap((weapon) => aims.find((laid) => laid.weapon === weapon) ?? [])
        .map(asShot)
      return shots.length ? [oneArc.volley(actor, { type: 'broadside', ...who, arc, shots }, aims)] : []
    }),
}
