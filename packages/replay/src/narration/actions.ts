import { systemName } from '@aerobrake/core'
import { type EventOf, spaced } from '@aerobrake/events'
import { type Sentence, say } from './line.ts'
import type { Moment } from './moment.ts'
import { crewName, crewTitle, shipName } from './names.ts'
import { listed } from './words.ts'

/** The move or the shot that follows says all there is to say. */
const SILENT = new Set(['pass', 'fly', 'shoot', 'lift-off'])

const PLAIN: Readonly<Record<string, string>> = {
  'moving-speech': 'gives a moving speech',
  'fire-at-will': 'fires at will',
  'precise-targeting': 'takes precise aim',
  'snap-shot': 'takes a snap shot',
  maneuver: 'tries a tight maneuver',
  'back-off': 'tries to back off',
  'barrel-roll': 'tries a barrel roll',
  evade: 'tries to evade',
  'flip-and-burn': 'tries to flip and burn',
  'turn-in-place': 'turns the ship in place',
  'full-power': 'goes to full power',
  'audacious-gambit': 'tries an audacious gambit',
  'break-free': 'tries to break free of the tractor beam',
  glide: 'takes the helm to glide',
  balance: 'balances the shields',
}

/** What a crew member sets out to do. The check and its result follow in the same line. */
export function tellAction(moment: Moment, deed: EventOf<'acted'>): Sentence | undefined {
  if (SILENT.has(deed.rule)) return undefined
  const doing = PLAIN[deed.rule] ?? aimed(moment, deed) ?? chosen(moment) ?? `acts (${spaced(deed.rule)})`
  return say('note', `${crewTitle(moment.state, deed.ship, deed.crew)} ${doing}.`)
}

function aimed({ state }: Moment, { rule, ship, target }: EventOf<'acted'>): string | undefined {
  const mate = crewName(state, ship, target)
  const enemy = shipName(state, target)
  const doings: Record<string, string> = {
    demand: `demands more of ${mate}`,
    encourage: `encourages ${mate}`,
    orders: `gives ${mate} orders`,
    taunt: `taunts ${enemy}`,
    flyby: `tries a flyby of ${enemy}`,
    scan: `scans ${enemy}`,
    'lock-on': `locks on to ${enemy}`,
    'improve-countermeasures': `jams ${enemy}'s gunners`,
  }
  return doings[rule]
}

function chosen({ state, command }: Moment): string | undefined {
  switch (command.type) {
    case 'divert':
      return `diverts power to ${command.to}`
    case 'overpower':
      return `overpowers ${listed(command.to)}`
    case 'hold-it-together':
      return `holds the ${systemName(command.system)} together`
    case 'patch':
      return `${command.hurry ? 'hurries' : 'works on'} a patch for the ${systemName(command.system)}`
    case 'quick-fix':
      return `tries a quick fix on the ${systemName(command.system)}`
    case 'broadside':
      return `fires a broadside from the ${command.arc} arc`
    case 'slide':
      return `tries to slide to ${command.toward}`
    case 'take-cover':
      return `seeks cover behind ${command.moon === undefined ? 'the planet' : 'a moon'}`
    case 'land':
      return 'brings the ship in to land'
    case 'target-system':
      return `targets ${shipName(state, command.target)}'s ${systemName(command.system)}`
    default:
      return undefined
  }
}
