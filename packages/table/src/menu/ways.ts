import { COMPASS, distance, hexName, type LegalCommand } from '@aerobrake/core'
import {
  capital,
  counted,
  crewLabel,
  FACINGS,
  type Hex,
  isRecord,
  listed,
  remembered,
  type Ship,
  type State,
  shipName,
} from '@aerobrake/events'
import { oddsText, phrases, spoken, weaponLabel } from './words.ts'

/** One answer to a {@link WayChoice}. With one way left, it is settled. Otherwise ask {@link nextChoice} again. */
export interface WayOption {
  readonly label: string
  /** Left out unless all its ways have the same. */
  readonly odds?: string
  readonly ways: readonly LegalCommand[]
}

/** A question that narrows down the ways of an action. */
export interface WayChoice {
  readonly question: string
  /** Its answers are hexes, which a map can offer better than a list. */
  readonly onMap: boolean
  readonly options: readonly WayOption[]
}

/** So many ways fit on a phone, and are offered at once. */
const MOST_AT_ONCE = 6

/** These say who acts, or are filled in once the way is chosen. */
const NOT_CHOICES = ['type', 'ship', 'crew', 'shots', 'path', 'points']

const QUESTIONS: Readonly<Record<string, string>> = {
  from: 'From where?',
  to: 'To where?',
  toward: 'Which way?',
  moon: 'Behind what?',
  choice: 'Which?',
  hex: 'Where?',
  facing: 'Facing which way?',

  hurry: 'How?',
  take10: 'How?',
}

/** What it means to leave a field out, where another way has it. */
const LEFT_OUT: Readonly<Record<string, string>> = {
  from: 'evenly',

  moon: 'the planet',
  take10: 'roll for it',
  layer: 'stay in this layer',
}

const fieldsOf = ({ command }: LegalCommand): Map<string, unknown> =>
  new Map(
    Object.entries(command).filter(([field, value]) => !NOT_CHOICES.includes(field) && value !== undefined),
  )

const isHex = (value: unknown): value is Hex => isRecord(value) && 'q' in value && 'r' in value

/** The place on the map that a way is aimed at, if it is. */
export function hexOf(way: LegalCommand): Hex | undefined {
  const hex = fieldsOf(way).get('hex')
  return isHex(hex) ? hex : undefined
}

const isShip = ({ roster }: State, value: unknown): boolean => roster.some((id) => id === value)

function fieldWords(state: State, ship: Ship, field: string, value: unknown): string {
  if (isHex(value)) return `hex ${hexName(value)} (${distance(ship.position, value)} away)`
  const facing = field === 'facing' && FACINGS.find((each) => each === value)
  if (facing) return `facing ${COMPASS[facing]}`
  const text = String(value)
  if (field === 'weapon') return weaponLabel(ship, text)
  if (field === 'target')
    return ship.crew.some(({ id }) => id === value) ? crewLabel(state, ship.id, text) : shipName(state, text)
  if (field === 'moon') return state.planet?.moons[Number(value)]?.name ?? `moon ${Number(value) + 1}`
  if (typeof value === 'number') return counted(value, spoken(field).replace(/s$/, ''))
  if (value === true) return spoken(field.replace(/\d+$/, '-$&'))
  const words = listed([value].flat().map((word) => spoken(String(word))))
  if (field === 'layer') return `head for ${words}`
  if (field === 'role') return value === 'none' ? 'no role' : words
  if (field === 'phase' || field === 'arc') return `${words} ${field}`
  if (['to', 'from', 'toward'].includes(field)) return `${field} ${words}`
  return isShip(state, value) ? `${spoken(field)}: ${shipName(state, text)}` : words
}

function labelBy(state: State, ship: Ship, way: LegalCommand, fields: readonly string[]): string {
  const values = fieldsOf(way)
  return phrases(
    fields.map((field) => values.has(field) && fieldWords(state, ship, field, values.get(field))),
  )
}

/** What a way of an action is aimed at or done with, such as `coilgun (4d4), Raider`. Empty if there is nothing to say. */
export const wayLabel = (state: State, ship: Ship, way: LegalCommand): string =>
  labelBy(state, ship, way, [...fieldsOf(way).keys()])

/** The odds that all of some ways have, if they have the same. */
export function sharedOdds(ways: readonly LegalCommand[]): string | undefined {
  const [odds, ...others] = new Set(ways.map(({ check }) => check && oddsText(check)))
  return others.length === 0 ? odds : undefined
}

function groupedBy(field: string, ways: readonly LegalCommand[]): LegalCommand[][] {
  const groups = new Map<string, LegalCommand[]>()
  for (const way of ways) {
    const key = JSON.stringify([fieldsOf(way).get(field)])
    remembered(groups, key, () => []).push(way)
  }
  return [...groups.values()]
}

/** The next thing to ask about some ways of one action, or nothing once one is left. What they share is never asked. */
export function nextChoice(state: State, ship: Ship, ways: readonly LegalCommand[]): WayChoice | undefined {
  const fields = [...new Set(ways.flatMap((way) => [...fieldsOf(way).keys()]))]
  const open = fields.filter((field) => groupedBy(field, ways).length > 1)
  const [first] = open
  if (first === undefined) return undefined
  const groups = ways.length > MOST_AT_ONCE ? groupedBy(first, ways) : ways.map((way) => [way])
  const isOneField = open.length === 1 || groups.length < ways.length
  const sample = ways.map((way) => fieldsOf(way).get(first)).find((value) => value !== undefined)
  const question =
    QUESTIONS[first] ?? `${typeof sample === 'number' ? 'How many' : 'Which'} ${spoken(first)}?`
  const leftOut = LEFT_OUT[first] ?? (isShip(state, sample) ? 'none in particular' : 'as usual')
  return {
    question: isOneField ? question : 'Which?',
    onMap: isOneField && first === 'hex',
    options: groups.map((group) => {
      const settled = open.filter((field) => groupedBy(field, group).length === 1)
      const label = group[0] && labelBy(state, ship, group[0], settled)
      return {
        label: capital(label || leftOut),
        odds: sharedOdds(group),
        ways: group,
      }
    }),
  }
}
