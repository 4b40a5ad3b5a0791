import { type CommandOf, isIntervention, type ParsedCommand, unknownValue } from '@aerobrake/events'
import { actionName } from '../engine/action/names.ts'
import { takeAction } from '../engine/action/take-action.ts'
import { fly } from '../engine/move/fly.ts'
import { takeWholeMove } from '../engine/move/whole-move.ts'
import { type Refusal, refusal } from '../engine/refusal.ts'
import type { ActionCommand, ActionType } from '../engine/rule/action.ts'
import type { Play, Situation } from '../engine/rule/play.ts'
import type { Cue } from '../machine/machine.ts'
import { proceed } from '../machine/proceed.ts'
import { takes } from '../machine/transitions.ts'
import { hasHelm } from '../rules/encounter/helm-order.ts'
import { changeRole } from './change-role.ts'
import { whyMisnamed } from './check-names.ts'
import { grant, setCrew } from './gm/crew.ts'
import { rewind } from './gm/rewind.ts'
import { addShip, removeShip, setShip } from './gm/ships.ts'
import { addHazard, removeHazard } from './gm/weather.ts'
import { addEntropy, advance, end } from './host.ts'
import { setOrders } from './standing-orders.ts'
import { wait } from './wait.ts'
import { pass } from './waiting.ts'

type OtherType = Exclude<ParsedCommand['type'], ActionType>

interface Handler<Command> {
  /** The machine must take one of these at its present step. */
  readonly cues: readonly Cue[]
  run(play: Play, command: Command): Refusal | undefined
}

const anyTime = <Command>(run: Handler<Command>['run']): Handler<Command> => ({ cues: ['any-time'], run })

const HANDLERS: { readonly [Type in OtherType]: Handler<CommandOf<Type>> } = {
  advance: { cues: ['advance', 'moved'], run: advance },
  wait: { cues: ['advance', 'moved'], run: wait },
  end: { cues: ['end'], run: end },
  fly: { cues: ['on-turn'], run: fly },
  'change-role': { cues: ['change-role'], run: changeRole },
  rewind: { cues: ['rewind'], run: rewind },
  pass: anyTime(pass),
  'set-orders': anyTime(setOrders),
  'add-entropy': anyTime(addEntropy),
  'set-ship': anyTime(setShip),
  'set-crew': anyTime(setCrew),
  grant: anyTime(grant),
  'add-ship': anyTime(addShip),
  'remove-ship': anyTime(removeShip),
  'add-hazard': anyTime(addHazard),
  'remove-hazard': anyTime(removeHazard),
}

const isOther = (type: string): type is OtherType => Object.hasOwn(HANDLERS, type)

/** Whether the machine takes this type of command at its present step. */
export function isInPhase({ state: { step }, rules }: Situation, type: ParsedCommand['type']): boolean {
  const action = rules.actions.get(type)
  if (action) return takes(step, rules.postOf(action).acts)
  return isOther(type) && HANDLERS[type].cues.some((cue) => takes(step, cue))
}

const isAction = (command: ParsedCommand): command is ActionCommand => !isOther(command.type)

const run = <Type extends OtherType>(play: Play, type: Type, command: CommandOf<Type>) =>
  HANDLERS[type].run(play, command)

export function handle(play: Play, command: ParsedCommand): Refusal | undefined {
  const refused = mixInEntropy(play, command) ?? carryOut(play, command)
  if (!refused && play.state.turn !== null) passTheTurn(play, play.state.turn)
  return refused
}

/** Entropy that comes with a command is its ship's side's. A ship that is not there is for the command to refuse. */
function mixInEntropy(play: Play, command: ParsedCommand): Refusal | undefined {
  if (command.entropy === undefined) return undefined
  if (isIntervention(command) || !('ship' in command))
    return refusal('bad-command', "entropy: only a crew's command may bring it; send add-entropy instead")
  return addEntropy(play, { text: command.entropy, side: play.state.ships[command.ship]?.side })
}

/** The command alone, without the steps that it may set going. */
export function carryOut(play: Play, command: ParsedCommand): Refusal | undefined {
  const { state, rules } = play
  const action = rules.actions.get(command.type)
  if (!action && isAction(command))
    return refusal('bad-command', `type: ${unknownValue(command.type, [...rules.actions.keys()])}`)
  if (!isInPhase(play, command.type)) {
    const when = state.step === 'all-moved' ? 'once every ship has moved' : `in the ${state.phase} phase`
    return refusal(
      'wrong-phase',
      state.phase === 'ended' ? 'Combat has ended.' : `${actionName(command.type)} cannot be used ${when}.`,
    )
  }
  const take = action?.wholeMove ? takeWholeMove : takeAction
  return (
    whyMisnamed(rules, command) ??
    (isAction(command) ? action && take(play, action, command) : run(play, command.type, command))
  )
}

/** Any command may have finished a ship's move, or left the ship with nobody to fly it. */
function passTheTurn(play: Play, turn: string): void {
  const ship = play.state.ships[turn]
  if (ship && ship.flown !== null) proceed(play, 'moved')
  else if (!ship || !hasHelm(play.rules, ship)) proceed(play, 'reconsider')
}
