import { type CommandOf, capital, spaced, totalShields } from '@aerobrake/events'
import { whyNoPush } from '../../engine/action/requirements.ts'
import {
  type Act,
  type Actor,
  action,
  type CrewAction,
  type Timing,
  type Who,
} from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import type { Telling } from '../../engine/rule/words.ts'
import { taunt } from '../crew/captain/taunt.ts'
import { balance } from '../crew/science-officer/balance.ts'
import { targetSystem } from '../crew/science-officer/target-system.ts'
import { CREATURE_SOURCE } from './creature.ts'
import { atWill, beginRecharge, whyRecharging } from './recharge.ts'

const GOOD_SKILL = 'good-skill'

interface Typed {
  readonly type: string
}

/** A crew action that a creature takes by nature. Its command has the fields of that action's, under another type. */
function talent<Own extends Typed, Usual extends Typed>(
  ability: 'cunningPredator' | 'fearsome' | 'realignEnergy',
  acts: Timing,
  usual: CrewAction<Usual>,
  asUsual: (command: Own) => Usual,
  asOwn: (command: Usual) => Own,
) {
  const { type, role, push, critical } = usual
  const after = (outcome: CrewAction<Usual>['fail']) => (act: Act<Own>) => {
    outcome?.({ ...act, rule: type, command: asUsual(act.command) })
    beginRecharge(act.play, act.ship, act.rule)
  }
  return {
    ...atWill(ability),
    acts,
    critical,
    summary: `${capital(spaced(type))} at no action, and then recharge.`,
    choices: (actor: Actor, who: Who<Own['type']>) =>
      usual.choices?.(actor, { ...who, type }).map(asOwn) ?? [],
    refuse: (actor: Actor, command: Own) =>
      whyRecharging(actor.ship, command.type) ??
      usual.barred?.(actor) ??
      usual.refuse?.(actor, asUsual(command)) ??
      (push ? whyNoPush(type, actor, actor.rules.role(role).systems ?? []) : undefined),
    check(actor: Actor, command: Own) {
      const { skill, systems } = actor.rules.role(role)
      const fixedBonus = { source: GOOD_SKILL, value: actor.ship.stats.creature?.[ability] ?? 0 }
      const check = usual.check?.(actor, asUsual(command))
      return check && { skill, systems, fixedBonus, action: { type, role, push }, ...check }
    },
    points: (actor: Actor, command: Own) => usual.points?.(actor, asUsual(command)),
    succeed: after(usual.succeed),
    fail: after(usual.fail),
    tell: (telling: Telling, command: Own) => usual.tell?.(telling, asUsual(command)),
  }
}

const PREDATOR = 'cunning-predator'
const FEARSOME = 'fearsome'
const REALIGN = 'realign-energy'
const [[aiming], [taunting], [balancing]] = [targetSystem.actions, taunt.actions, balance.actions]

export const talents = {
  name: 'creature-talents',
  actions: [
    action({
      type: PREDATOR,
      worth: (_, { target, system }, { contact }) =>
        contact?.id === target && system === 'weapons' ? 0.1 : 0,
      ...talent<CommandOf<typeof PREDATOR>, CommandOf<'target-system'>>(
        'cunningPredator',
        'in-helm',
        aiming,
        (command) => ({ ...command, type: aiming.type }),
        (command) => ({ ...command, type: PREDATOR }),
      ),
    }),
    action({
      type: FEARSOME,
      worth: (_, { target, phase }, { contact }) => (contact?.id === target && phase === 'gunnery' ? 0.1 : 0),
      ...talent<CommandOf<typeof FEARSOME>, CommandOf<'taunt'>>(
        FEARSOME,
        'any-time',
        taunting,
        (command) => ({ ...command, type: taunting.type }),
        (command) => ({ ...command, type: FEARSOME }),
      ),
    }),
    action({
      type: REALIGN,
      worth: ({ ship }, { from }) =>
        !from && totalShields(ship.shields) > 0 && Object.values(ship.shields).includes(0) ? 0.1 : 0,
      ...talent<CommandOf<typeof REALIGN>, CommandOf<'balance'>>(
        'realignEnergy',
        'in-helm',
        balancing,
        (command) => ({ ...command, type: balancing.type }),
        (command) => ({ ...command, type: REALIGN }),
      ),
    }),
  ],

  title: 'Cunning predator, fearsome and realign energy',
  source: CREATURE_SOURCE,
  text: '`creature.cunningPredator` lets it target a system, `fearsome` taunt, and `realignEnergy` balance its shields. The value of each is its good skill bonus, which it rolls. Each recharges.',
  rulings: {
    'They cost no action, and keep the other terms of the actions that they stand for':
      'A creature need not have those roles',
  },
  words: { [GOOD_SKILL]: { origin: ({ ship }) => `${ship}'s good skill bonus` } },
} as const satisfies Rule
