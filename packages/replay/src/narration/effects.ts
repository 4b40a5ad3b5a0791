import { hexName, systemName } from '@aerobrake/core'
import {
  capital,
  counted,
  crewName,
  type Effect,
  type EffectOf,
  type EventOf,
  listed,
  type State,
  sameHex,
  shipName,
  sideName,
  signed,
  spaced,
  weaponName,
} from '@aerobrake/events'
import { tellWastedHit } from './harm.ts'
import { type Sentence, say } from './line.ts'
import type { Moment } from './moment.ts'
import { tellingOf } from './telling.ts'
import { checkName, present, systemIs } from './words.ts'

export function tellEffect(
  moment: Moment,
  { ship, effect }: EventOf<'effect-began'>,
  inLine: boolean,
): Sentence | undefined {
  const text = describeEffect(moment, ship, effect)
  // A side feels an enemy's taunt or jamming without seeing the action.
  const isUnexplained = !inLine && moment.state.seat !== undefined && 'on' in effect
  const source = isUnexplained ? ` (${spaced(effect.rule)})` : ''
  return text === undefined ? undefined : say('note', `${text}${source}.`)
}

function describeEffect(moment: Moment, id: string, effect: Effect): string | undefined {
  const { state, rules } = moment
  const ship = shipName(state, id)
  const until = lasting(state, effect)
  const member = 'on' in effect ? effect.on.crew : undefined
  const who = member ? capital(crewName(state, id, member)) : ship
  switch (effect.kind) {
    case 'bonus':
      return `${who} has ${signed(effect.value)} on ${checksOf(state, effect)}${until}`
    case 'luck':
      return effect.keep === 'retry'
        ? `${who} may reroll a failure on ${checksOf(state, effect)}${until}`
        : `${who} rolls twice and keeps the ${effect.keep} on ${checksOf(state, effect)}${until}`
    case 'handling':
      return `${ship} ${handlingOf(effect)}${until}`
    case 'overlay':
      return effect.lasting
        ? `${ship} has a ${spaced(effect.rule)}: ${systemName(effect.system)} ${effect.condition}`
        : `${ship}'s ${systemIs(effect.system)} ${effect.condition}${until}`
    case 'scramble':
      return `${ship}'s ${systemIs(effect.system)} scrambled, one step worse${until}`
    case 'repair':
      return `Damage to ${ship}'s ${systemName(effect.system)} counts ${counted(effect.steps, 'step')} less${until}`
    case 'hit':
      return effect.critical ? 'It is a critical hit if it reaches the hull' : undefined
    case 'projectile':
      return `The projectile from the ${weaponName(state, id, effect.weapon)} reaches ${hexName(effect.position)}`
    case 'placed': {
      const before = state.ships[id]?.effects.find((each) => each.id === effect.id)
      const what = `${ship}'s ${rules.words.get(effect.rule)?.look?.name ?? spaced(effect.rule)}`
      if (before?.kind !== 'placed') return `${what} is laid at ${hexName(effect.position)}`
      return sameHex(before.position, effect.position)
        ? undefined
        : `${what} moves from ${hexName(before.position)} to ${hexName(effect.position)}`
    }
    case 'hidden':
      return effect.foundBy.length
        ? `${ship} is found by ${sideName(effect.foundBy.at(-1) ?? '')}`
        : `${ship} slips out of sight`
    case 'cover':
      return `${ship} is in cover${effect.missChance ? `, with a ${effect.missChance}% miss chance` : ''}`
    case 'mark':
      return rules.words.get(effect.rule)?.mark?.(tellingOf(moment, { ...effect, ship: id }), effect)
    case 'allowance':
      return undefined
  }
}

function lasting({ round }: State, { until }: Effect): string {
  if (!until) return ''
  if (until.phase === 'gunnery')
    return until.round === round ? ' this round' : ` until round ${until.round} ends`
  return ` until ${until.round === round ? 'this' : `round ${until.round}'s`} ${until.phase} phase ends`
}

/** The checks that a bonus or luck applies to, such as `its next gunnery check`. */
function checksOf(state: State, { on, once }: EffectOf<'bonus' | 'luck'>): string {
  const [one, many] = on.only && on.only !== 'computed' ? ['action', 'actions'] : ['check', 'checks']
  return present(
    once && (on.crew ? 'the next' : 'its next'),
    on.phase,
    on.role && spaced(on.role),
    on.skill && capital(spaced(on.skill)),
    on.rule && checkName(on.rule),
    on.only === 'pushes' && 'push',
    once ? one : many,
    on.only === 'computed' && "with the computer's help",
    on.projectile !== undefined && 'for that projectile',
    on.target && `against ${shipName(state, on.target)}`,
  ).join(' ')
}

function handlingOf(effect: EffectOf<'handling'>): string {
  const { speed, halfSpeed, turnDistance, defense, ac, tightTurn, flatFooted } = effect
  const changes = present(
    speed && `${signed(speed)} speed`,
    halfSpeed && 'half speed',
    turnDistance && `${signed(turnDistance)} turn distance`,
    defense && `${signed(defense)} AC and TL`,
    ac && `${signed(ac)} AC`,
    tightTurn && 'one turn a hex sooner',
    effect.noFreeAttacks && 'no part in free attacks',
  )
  return (
    listed(present(flatFooted && 'is flat-footed', changes.length && `has ${listed(changes)}`)) ||
    'handles as usual'
  )
}

/** Most effects say when they will end as they begin. These are the ends that nobody could foresee. */
export function tellEffectEnd(moment: Moment, event: EventOf<'effect-ended'>): Sentence | undefined {
  const { state, rules } = moment
  const ship = shipName(state, event.ship)
  const effect = state.ships[event.ship]?.effects.find(({ id }) => id === event.effect)
  if (!effect || state.outcome) return undefined
  if (effect.kind === 'hit') return tellWastedHit(moment, event.ship, effect)
  if (effect.kind === 'hidden' && event.cause === undefined)
    return say('note', `${ship} comes out of hiding.`)
  const text = rules.words.get(effect.rule)?.end?.(tellingOf(moment, { ...effect, ship: event.ship }), effect)
  return text === undefined ? undefined : say('note', `${text}.`)
}
