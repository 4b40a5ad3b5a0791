import { ARCS, type Arc, type CommandOf } from '@aerobrake/events'
import { isRefusal, type Refusal, refusal } from '../play/refusal.ts'
import { enemiesOf } from '../ships/fleet.ts'
import { systemsOf } from '../ships/systems.ts'
import { type Aim, aimShot, type Shot } from '../weapons/aim.ts'
import { type Attack, fire, gunneryCheck } from '../weapons/attack.ts'
import { type ActionOf, type Actor, type Deed, type Openings, type Who, whyNoComputer } from './action.ts'
import { type Requirements, whyNoPush } from './requirements.ts'

type Single = CommandOf<'shoot' | 'precise-targeting' | 'snap-shot'>
type Volley = CommandOf<'fire-at-will' | 'broadside'>

interface Terms extends Omit<Requirements, 'role'> {
  readonly penalty?: number
  readonly precise?: boolean
}

const shotsOf = (command: Single | Volley) => ('shots' in command ? command.shots : [command])
const arcOf = (command: Single | Volley): Arc | undefined => ('arc' in command ? command.arc : undefined)

const everyShot = ({ state, ship }: Actor): Shot[] =>
  enemiesOf(state, ship).flatMap((enemy) =>
    ship.stats.weapons.map(({ id }) => ({ weapon: id, target: enemy.id })),
  )

/** Two shots of one action may share neither a weapon nor, from different arcs, a target on the border. */
function whyClash(a: Aim, b: Aim): Refusal | undefined {
  if (a.weapon === b.weapon) return refusal('illegal-choice', `${a.weapon.id} can fire only once.`)
  return a.target === b.target && a.settlesArc && b.settlesArc && a.arc !== b.arc
    ? refusal('illegal-choice', `${a.target.name} lies in two arcs, and can be fired on from only one.`)
    : undefined
}

/** What every gunner action shares. They differ in their terms and in how many shots they take. */
function gunnery(type: (Single | Volley)['type'], { penalty, precise, ...terms }: Terms) {
  const action = { role: 'gunner', ...terms } as const
  const attackBy = ({ ship, crew }: Actor, computer?: boolean): Attack => ({
    ship,
    gunner: crew,
    action: { type, ...action },
    penalty: penalty ? { source: type, value: penalty } : undefined,
    precise,
    computer,
  })

  function aim({ state, ship }: Actor, shot: Shot, into?: Arc): Aim | Refusal {
    const laid = aimShot(state, ship, shot, into)
    return (!isRefusal(laid) && terms.push && whyNoPush(type, ship, systemsOf(laid.weapon))) || laid
  }
  const aimAll = (actor: Actor, shots: readonly Shot[], into?: Arc): Aim[] =>
    shots.map((shot) => aim(actor, shot, into)).filter((laid): laid is Aim => !isRefusal(laid))

  function refuse(actor: Actor, command: Single | Volley): Refusal | undefined {
    const aims: Aim[] = []
    for (const shot of shotsOf(command)) {
      const laid = aim(actor, shot, arcOf(command))
      if (isRefusal(laid)) return laid
      const clash = aims.map((earlier) => whyClash(earlier, laid)).find(Boolean)
      if (clash) return clash
      aims.push(laid)
    }
    return whyNoComputer(actor.ship, shotsOf(command).filter(({ computer }) => computer).length)
  }

  function succeed(deed: Deed<Single | Volley>): void {
    const shots = shotsOf(deed.command)
    for (const [index, laid] of aimAll(deed, shots, arcOf(deed.command)).entries())
      fire(deed.play, attackBy(deed, shots[index]?.computer), laid)
  }

  function openings(actor: Actor, command: Single | Volley): Openings {
    const shots = aimAll(actor, 'shots' in command ? everyShot(actor) : [command], arcOf(command)).map(
      (laid) => ({
        weapon: laid.weapon.id,
        target: laid.target.id,
        arc: laid.settlesArc ? laid.arc : undefined,
        quadrants: laid.quadrants,
        check: gunneryCheck(attackBy(actor), laid),
      }),
    )
    return 'shots' in command ? { shots } : { check: shots[0]?.check, quadrants: shots[0]?.quadrants }
  }

  return {
    declared: { ...action, refuse, succeed, openings },
    open: (actor: Actor, into?: Arc) => aimAll(actor, everyShot(actor), into),
  }
}

const asShot = ({ weapon, target }: Aim): Shot => ({ weapon: weapon.id, target: target.id })

const eachShot =
  <Type extends Single['type']>(type: Type) =>
  (actor: Actor, who: Who) =>
    everyShot(actor).map((shot) => ({ type, ...who, ...shot }))

export const shoot: ActionOf<'shoot'> = { ...gunnery('shoot', {}).declared, choices: eachShot('shoot') }

export const snapShot: ActionOf<'snap-shot'> = {
  ...gunnery('snap-shot', { minor: true, penalty: -2 }).declared,
  choices: eachShot('snap-shot'),
}

export const preciseTargeting: ActionOf<'precise-targeting'> = {
  ...gunnery('precise-targeting', { costsResolve: true, level: 12, precise: true }).declared,
  choices: eachShot('precise-targeting'),
}

const atWill = gunnery('fire-at-will', { push: true, penalty: -4 })

export const fireAtWill: ActionOf<'fire-at-will'> = {
  ...atWill.declared,
  choices(actor, who) {
    const aims = atWill.open(actor)
    for (const first of aims) {
      const second = aims.find((other) => !whyClash(first, other))
      if (second) return [{ type: 'fire-at-will', ...who, shots: [asShot(first), asShot(second)] }]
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
  choices: (actor, who) =>
    ARCS.flatMap((arc) => {
      const aims = oneArc.open(actor, arc)
      const shots = actor.ship.stats.weapons
        .flatMap((weapon) => aims.find((laid) => laid.weapon === weapon) ?? [])
        .map(asShot)
      return shots.length ? [{ type: 'broadside', ...who, arc, shots }] : []
    }),
}
