import type { Roll, State } from '@aerobrake/events'
import { capital } from '@aerobrake/events'
import { diceName, present, spaced, sumOf } from '../words.ts'
import { linked, type Sentence, say, textOf } from './line.ts'
import { crewName, shipName, weaponName, weaponOf } from './names.ts'
import { type Cast, PHRASINGS, type Phrasing } from './roll-phrases.ts'
import type { Scene } from './scene.ts'

const AGAIN = {
  better: 'Again, and the better counts',
  worse: 'Again, and the worse counts',
  retry: 'Rolled again',
}

/** A roll in words. `inLine` says that it carries on a line, whose earlier sentences have set the scene. */
export function tellRoll(scene: Scene, roll: Roll, inLine: boolean): Sentence | undefined {
  const { state } = scene
  const cast: Cast = {
    roll,
    ship: shipName(state, roll.ship),
    crew: crewName(state, roll.ship, roll.crew),
    target: shipName(state, roll.target),
    weapon: weaponName(state, roll.ship, roll.weapon),
  }
  const phrasing = phrasingOf(scene, roll, inLine)
  if (inLine && phrasing.quiet) return undefined
  const lead = (roll.success === false && phrasing.miss) || phrasing.lead
  const opening = lead?.(cast) ?? byItsId(cast)

  if (!roll.skill && roll.dc === undefined && roll.rule !== 'gunnery') {
    const result = !phrasing.miss && roll.success !== undefined && (roll.success ? ': yes' : ': no')
    return say('roll', `${opening} (`, linked(diceShown(roll), roll.roll), `)${result || ''}.`)
  }
  const check = linked(checkShown(state, roll, phrasing), roll.roll)
  if (inLine && scene.firstTry && roll.keep) return say('roll', `${AGAIN[roll.keep]}: `, check, '.')
  if (inLine && (phrasing.follows || !lead)) return say('roll', check, '.')
  return say('roll', `${opening}${roll.rule === 'helm-order' ? ':' : '.'} `, check, '.')
}

/** A roll as a sentence that stands alone. */
export const rollText = (scene: Scene, roll: Roll): string =>
  textOf(tellRoll(scene, roll, false)?.parts ?? [])

const byItsId = ({ roll, ship }: Cast): string => `${capital(spaced(roll.rule))}${ship && ` for ${ship}`}`

function phrasingOf(scene: Scene, roll: Roll, inLine: boolean): Phrasing {
  if (roll.rule === 'gunnery') return shotPhrasing(scene, roll)
  if (roll.rule === 'weapon-damage' && inLine) return { lead: () => 'It rolls damage' }
  if (roll.rule === 'helm-order')
    return {
      lead: ({ ship }) => `${inLine ? '' : 'Helm order. '}${ship}${roll.cause ? ', to break a tie' : ''}`,
    }
  return PHRASINGS[roll.rule] ?? {}
}

function shotPhrasing({ state }: Scene, roll: Roll): Phrasing {
  const inFlight = roll.cause !== undefined
  const tracks = inFlight || weaponOf(state, roll.ship, roll.weapon)?.tracking
  const verb = state.phase === 'helm' ? 'takes a free shot' : 'fires'
  return {
    results: tracks ? ['on course', inFlight ? 'lost' : 'miss'] : ['hit', 'miss'],
    lead({ ship, target, weapon }) {
      if (inFlight) return `${ship}'s ${roll.weapon ? weapon : 'projectile'} tracks ${target}`
      return `${ship}${roll.weapon ? `'s ${weapon}` : ''} ${verb} at ${target}`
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
export function defenseName(state: State, { rule, ship, weapon, cause }: Roll): string {
  if (rule !== 'gunnery') return 'DC'
  if (cause !== undefined || weaponOf(state, ship, weapon)?.tracking) return 'TL'
  return weapon ? 'AC' : 'AC or TL'
}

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
