import type { CommandOf, CrewActionType, ParsedCommand, State } from '@aerobrake/events'
import { takeAction } from '../crew/action.ts'
import { CREW_ACTIONS, isCrewAction } from '../crew/actions.ts'
import { changeRole } from '../crew/roles.ts'
import { setOrders } from '../crew/standing-orders.ts'
import { pass } from '../crew/waiting.ts'
import { grant, setCrew } from '../gm/crew.ts'
import { rewind } from '../gm/rewind.ts'
import { addShip, removeShip, setShip } from '../gm/ships.ts'
import { addHazard, removeHazard } from '../gm/weather.ts'
import type { Cue } from '../machine/machine.ts'
import { proceed } from '../machine/proceed.ts'
import { takes } from '../machine/transitions.ts'
import { fly } from '../movement/fly.ts'
import { hasHelm } from '../movement/helm.ts'
import type { Play } from '../play/play.ts'
import { type Refusal, refusal } from '../play/refusal.ts'
import { whyMisnamed } from './check-names.ts'
import { addEntropy, advance, end } from './host.ts'
import { wait } from './wait.ts'

type OtherType = Exclude<ParsedCommand['type'], CrewActionType>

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
  fly: { cues: ['pilot'], run: fly },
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

/** Whether the machine takes this type of command at its present step. */
export const isInPhase = ({ step }: State, type: ParsedCommand['type']): boolean =>
  isCrewAction(type)
    ? takes(step, CREW_ACTIONS[type].role)
    : HANDLERS[type].cues.some((cue) => takes(step, cue))

const isAction = (command: ParsedCommand): command is CommandOf<CrewActionType> => isCrewAction(command.type)

const act = <Type extends CrewActionType>(play: Play, type: Type, command: CommandOf<Type>) =>
  takeAction(play, CREW_ACTIONS[type], command)
const run = <Type extends OtherType>(play: Play, type: Type, command: CommandOf<Type>) =>
  HANDLERS[type].run(play, command)

export function handle(play: Play, command: ParsedCommand): Refusal | undefined {
  const { state } = play
  if (!isInPhase(state, command.type)) {
    const when = state.step === 'all-moved' ? 'once every ship has moved' : `in the ${state.phase} phase`
    return refusal(
      'wrong-phase',
      state.phase === 'ended' ? 'Combat has ended.' : `${command.type} cannot be used ${when}.`,
    )
  }
  const refused =
    whyMisnamed(play, command) ??
    (isAction(command) ? act(play, command.type, command) : run(play, command.type, command))
  if (!refused && state.turn !== null) passTheTurn(play, state.turn)
  return refused
}

/** Any command may have finished a ship's move, or left the ship with nobody to fly it. */
function passTheTurn(play: Play, turn: string): void {
  const ship = play.state.ships[turn]
  if (ship && ship.flown !== null) proceed(play, 'moved')
  else if (!ship || !hasHelm(ship)) proceed(play, 'reconsider')
}
