// What must compile, and what must not. `pnpm typecheck` is the test.
import {
  type Act,
  type Check,
  type Command,
  type CrewAction,
  eachEnemy,
  type HazardRule,
  type HazardStep,
  type HouseRule,
  houseAction,
  type ModifierRule,
  noChoice,
  type Play,
  type StepRule,
  type SystemRule,
} from 'aerobrake'
import type { Hazard, Ship } from 'aerobrake/events'
import type { Rule } from '../../packages/core/src/engine/rule/rule.ts'

declare const play: Play, ship: Ship, hazard: Hazard, check: Check, command: Command
declare const modifier: ModifierRule, house: HouseRule

const hail: HazardRule = { kind: 'hail', affect() {} }
export const released = [
  modifier(check, play.state),
  house.modifiers?.map((each) => each(check, play.state)),
  hail.affect(play, ship, hazard),
  house.hazards?.map((each): [HazardStep, unknown] => [each.step, each.affect(play, ship, hazard)]),
  play.houseRules.length,
  'target' in command && command.target.length,
  'weapon' in command && command.weapon.length,
  'arc' in command && command.arc.length,
  'system' in command && command.system.length,
]

const chosen = ({ command }: Act) => [command.target, command.choice]
const vent: CrewAction = { type: 'house-vent', role: 'engineer', choices: noChoice, succeed: chosen }
const jam = houseAction({
  type: 'house-jam',
  role: 'captain',
  choices: eachEnemy,
  check: (_, { target }) => ({ dc: target.length }),
  succeed: ({ state, command }) => state.ships[command.target],
})
const tune = houseAction({
  type: 'house-tune',
  role: 'engineer',
  choices: (_, who) => [{ ...who, choice: 'hot' }],
  succeed: (act) => [act.command.choice.length, chosen(act)],
})
const step: StepRule = { step: 'round-end', run() {} }
const system: SystemRule = { key: 'cloak', step: 'round-end', affect() {} }
const named = { name: 'ours', version: '1' }

export const houseRules: HouseRule[] = [
  {
    ...named,
    actions: [vent, jam, tune],
    steps: [step],
    systems: [system],
    hazards: [{ ...hail, step: 'helm-end' }],
  },
  // @ts-expect-error: only the book says what a side sees
  { ...named, holding: () => [] },
  // @ts-expect-error: nor may a house roll
  { ...named, rolls: { peek: { secrecy: {} } } },
  // @ts-expect-error: a house rule has a version of its own
  { ...named, corrections: [] },
  // @ts-expect-error: only the book chooses the next step
  { ...named, steps: [{ step: 'round-end', run() {}, find: () => undefined }] },
  // @ts-expect-error: a step needs something to do
  { ...named, steps: [{ step: 'round-end' }] },
  // @ts-expect-error: an action needs its choices
  { ...named, actions: [{ type: 'house-vent', role: 'engineer', succeed() {} }] },
]

export const bookRules: Rule[] = [
  // @ts-expect-error: a step needs its affect
  { name: 'hail', hazards: [{ kind: 'hail', step: 'helm-end' }] },
  // @ts-expect-error: and an affect its step
  { name: 'hail', hazards: [{ kind: 'hail', affect() {} }] },
  // @ts-expect-error: an action needs its choices
  { name: 'evade', actions: [{ type: 'evade', role: 'pilot', succeed() {} }] },
]
