import { COMPASS, hexName, layerName, systemName } from '@aerobrake/core'
import {
  type CommandOf,
  crewName,
  type Entry,
  type GameEvent,
  type InterventionType,
  isIntervention,
  listed,
  type State,
  shipName,
  sideName,
  signed,
} from '@aerobrake/events'
import { checkName, hazardCalled, hazardName, newcomerName, present, shieldsShown } from './words.ts'

/** Whether a command is the GM's hand, seen or not. */
export const isGmHand = (command: Entry['command']): boolean =>
  command.type === 'unseen' ? command.intervention === true : isIntervention(command)

/** Whether an event can change what a ship, a crew member or a hazard is called. */
export const changesNames = ({ type }: GameEvent): boolean =>
  type === 'ship-added' ||
  type === 'ship-removed' ||
  type === 'sighted' ||
  type === 'crew-changed' ||
  type === 'hazard-added' ||
  type === 'hazards-moved' ||
  type === 'hazard-changed' ||
  type === 'hazard-removed' ||
  type === 'rewound'

/** What the GM did, and why. It reads nothing of the state but names. */
export const tellIntervention = (state: State, command: Entry['command']): string =>
  isIntervention(command)
    ? `The GM ${deedOf(state, command)}. Reason: ${command.reason}`
    : 'The GM changes something that this side may not see.'

function deedOf(state: State, command: CommandOf<InterventionType>): string {
  switch (command.type) {
    case 'set-ship': {
      const { hull, shields, ablativeArmor, position, facing, layer, conditions = {} } = command
      const changes = present(
        hull !== undefined && `hull to ${hull}`,
        shields && `shields to ${shieldsShown(shields)}`,
        ablativeArmor && `ablative armour to ${shieldsShown(ablativeArmor)}`,
        position && `position to ${hexName(position)}`,
        facing && `facing to ${COMPASS[facing]}`,
        layer && `altitude to ${layerName(layer)}`,
        ...Object.entries(conditions).map(([system, condition]) => `${systemName(system)} to ${condition}`),
      )
      return `sets ${shipName(state, command.ship)}'s ${listed(changes)}`
    }
    case 'set-crew': {
      const { ship, crew, down, protected: shielded, hitPoints, resolve } = command
      const changes = present(
        down !== undefined && (down ? 'down' : 'up'),
        shielded !== undefined && (shielded ? 'protected' : 'unprotected'),
        hitPoints !== undefined && `at ${hitPoints} Hit Points`,
        resolve !== undefined && `at ${resolve} Resolve`,
      )
      return `rules that ${crewName(state, ship, crew)} of ${shipName(state, ship)} is ${listed(changes)}`
    }
    case 'grant': {
      const { ship, crew, check, modifier, reroll } = command
      const who = `${crew ? `${crewName(state, ship, crew)} of ` : ''}${shipName(state, ship)}`
      const gifts = listed(present(modifier && signed(modifier), reroll && 'a reroll'))
      return `grants ${who} ${gifts} on the next ${check ? `${checkName(check)} ` : ''}check`
    }
    case 'add-ship':
      return `brings in ${newcomerName(state, command.ship)} for ${sideName(command.ship.side)}`
    case 'remove-ship':
      return `removes ${shipName(state, command.ship)}`
    case 'add-hazard':
      return `adds a hazard: ${hazardName(command.hazard)}`
    case 'remove-hazard':
      return `removes ${hazardCalled(state, command.hazard)}`
    case 'rewind':
      return `rewinds to ${command.to ? `entry ${command.to}` : 'the start'}`
  }
}
