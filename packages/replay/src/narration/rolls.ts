import { isTracking } from '@aerobrake/core'
import { capital, type Roll, type State, spaced } from '@aerobrake/events'
import { linked, type Sentence, say, textOf } from './line.ts'
import type { Moment } from './moment.ts'
import { crewName, shipName, weaponName } from './names.ts'
import { type Cast, PHRASINGS, type Phrasing } from './roll-phrases.ts'
import { diceName, present, sumOf } from './words.ts'

const AGAIN = {
  better: 'Again, and the better counts',
  worse: 'Again, and the worse counts',
  retry: 'Rolled again',
}

/** A roll in words. `inLine` says that it carries on a line, whose earlier sentences have given the context. */
export function tellRoll(moment: Moment, roll: Roll, inLine: boolean): Sentence | undefined {
  const { state } = moment
  const cast: Cast = {
    roll,
    ship: shipName(state, roll.ship),
    crew: crewName(state, roll.ship, roll.crew),
    target: shipName(state, roll.target),
    weapon: weaponName(state, roll.ship, roll.weapon),
  }
  const phrasing = phrasingOf(moment, roll, inLine)
  if (inLine && phrasing.quiet) return undefined
  const lead = (roll.success === false && phrasing.miss) || phrasing.lead
  const opening = lead?.(cast) ?? byItsId(cast)

  if (!roll.skill && roll.dc === undefined && roll.rule !== 'gunnery') {
    const result = !phrasing.miss && roll.success !== undefined && (roll.success ? ': yes' : ': no')
    return say('roll', `${opening} (`, linked(diceShown(roll), roll.roll), `)${result || ''}.`)
  }
  const check = linked(checkShown(state, roll, phrasing), roll.roll)
  if (inLine && moment.firstTry && roll.keep) return say('roll', `${AGAIN[roll.keep]}: `, check, '.')
  if (inLine && (phrasing.follows || !lead)) return say('roll', check, '.')
  return say('roll', `${opening}${roll.rule === 'helm-order' ? ':' : '.'} `, check, '.')
}

/** A roll as a sentence that stands alone. */
export const rollText = (moment: Moment, roll: Roll): string =>
  textOf(tellRoll(moment, roll, false)?.parts ?? [])

const byItsId = ({ roll, ship }: Cast): string => `${capital(spaced(roll.rule))}${ship && ` for ${ship}`}`

function phrasingOf(moment: Moment, roll: Roll, inLine: boolean): Phrasing {
  if (roll.rule === 'gunnery') return shotPhrasing(moment, roll)
  if (roll.rule === 'weapon-damage' && inLine) return { lead: () => 'It rolls damage' }
  if (roll.rule === 'helm-order')
    return {
      lead: ({ ship }) => `${inLine ? '' : 'Helm order. '}${ship}${roll.cause ? ', to break a tie' : ''}`,
    }
  return PHRASINGS[roll.rule] ?? {}
}

/** A weapon's name may be a plural, so it is never the subject of a verb. */
function shotPhrasing({ state }: Moment, roll: Roll): Phrasing {
  const inFlight = roll.cause !== undefined
  return {
    results: isTracking(state, roll) ? ['on course', inFlight ? 'lost' : 'miss'] : ['hit', 'miss'],
    lead({ ship, target, weapon }) {
      if (inFlight) return `A projectile from ${ship}${roll.weapon ? `'s ${weapon}` : ''} tracks ${target}`
      if (state.phase === 'helm')
        return `${ship} takes a free shot at ${target}${roll.weapon ? ` with its ${weapon}` : ''}`
      return `${ship} fires${roll.weapon ? ` its ${weapon}` : ''} at ${target}`
    },
  }
}

const byHand = ({ entered }: Roll): string => (entered?.length ? ', rolled by hand' : '')

/** `d% 31, chance 50`, or `2d4: 3 + 4 = 7`. */
function diceShown(roll: Roll): string {
  const isPercentile = roll.sides === 100 && roll.faces.length + roll.modifiers.length === 1
  const chance = roll.chance === undefined ? '' : `, chance ${roll.chance}`
  const dice = roll.faces.length ? `${diceName(roll)}${isPercentile ? '' : ':'} ` : ''
  return `${dice}${sumOf(roll)}${chance}${byHand(roll)}`
}

/** What a roll has to reach: a DC, or a ship's AC or TL. */
export const defenseName = (state: State, roll: Roll): string =>
  roll.rule !== 'gunnery' ? 'DC' : isTracking(state, roll) ? 'TL' : 'AC'

/** `Piloting 9 + 12 - 2 (obfuscation) = 19 against DC 23: failed`. */
function checkShown(state: State, roll: Roll, { results = ['passed', 'failed'] }: Phrasing): string {
  const { skill, dc, success, automatic, discarded, veiled, entered } = roll
  const name = skill ?? (roll.rule === 'gunnery' ? 'gunnery' : diceName(roll))
  const sum = `${sumOf(roll)}${veiled && !skill ? ' + ?' : ''}`
  const against = dc === undefined ? '' : ` against ${defenseName(state, roll)} ${dc}`
  const result = success === undefined ? '' : `: ${results[success ? 0 : 1]}`
  const asides = present(automatic, entered?.length && 'rolled by hand', discarded && 'set aside')
  return `${skill || name === 'gunnery' ? capital(name) : name} ${sum}${against}${result}${asides.length ? ` (${asides.join(', ')})` : ''}`
}
