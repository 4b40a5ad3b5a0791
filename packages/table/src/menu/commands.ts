import {
  allHazards,
  crewName,
  type Entry,
  isIntervention,
  type State,
  shipName,
  spaced,
} from '@aerobrake/events'

/** A command within a sentence: `Vey’s evade`, or `moving Kestrel`. */
export function commandWords(state: State, command: Entry['command']): string {
  if (!isIntervention(command)) {
    if (!('ship' in command)) return spaced(command.type)
    const crew = 'crew' in command ? command.crew : undefined
    const name = crew === undefined ? '' : crewName(state, command.ship, crew)
    // Every ship may have a "the pilot".
    const who = name === '' || name.startsWith('the ') ? shipName(state, command.ship) : name
    return `${who}’s ${command.type === 'fly' ? 'move' : spaced(command.type)}`
  }
  switch (command.type) {
    case 'set-ship':
      return `${command.position || command.facing || command.layer ? 'moving' : 'the damage to'} ${shipName(state, command.ship)}`
    case 'set-crew':
      return `the change to ${crewName(state, command.ship, command.crew)}`
    case 'grant':
      return `the bonus for ${shipName(state, command.ship)}`
    case 'add-ship':
      return `bringing in ${command.ship.name}`
    case 'remove-ship':
      return `removing ${shipName(state, command.ship)}`
    case 'add-hazard':
      return `adding the ${spaced(command.hazard.kind)}`
    case 'remove-hazard':
      return `removing the ${spaced(allHazards(state).find(({ id }) => id === command.hazard)?.kind ?? 'hazard')}`
    case 'rewind':
      return 'the rewind'
  }
}
