import {
  abilityName,
  type Contact,
  capital,
  fittings,
  isRecord,
  nameAmong,
  type Ship,
  type State,
  shipName,
  type Weapon,
  weaponProperties,
} from '@aerobrake/events'
import { phrases, spoken } from './words.ts'

/** A field as a stat block would print it: `limited fire 5`, or for a flag, only its name. */
function printed(key: string, value: unknown): string | undefined {
  if (value === undefined || value === false) return undefined
  if (value === true) return spoken(key)
  return `${spoken(key)} ${isRecord(value) ? `(${inside(value)})` : spoken(String(value))}`
}

const inside = (value: object): string =>
  phrases(
    Array.isArray(value)
      ? value.map((item) => (isRecord(item) ? inside(item) : spoken(String(item))))
      : Object.entries(value).map(([key, each]) => printed(key, each)),
  )

const printedAll = (holder: object, keys: readonly string[]): string[] =>
  keys.flatMap((key) => printed(key, Reflect.get(holder, key)) ?? [])

const PROPERTIES = Object.keys(weaponProperties.shape).filter((key) => key !== 'abilities')

/** `Coilgun: 4d4, forward, long range, linked`. */
export const weaponLines = (weapons: readonly Weapon[]): string[] =>
  weapons.map((weapon) => {
    const { id, arc, range, damage, abilities = [] } = weapon
    const facts = [
      damage,
      arc,
      `${range} range`,
      ...printedAll(weapon, PROPERTIES),
      ...abilities.map(abilityName),
    ]
    return `${capital(nameAmong(weapons, id))}: ${phrases(facts)}`
  })

/** What a scanned stat block lists of the later books' parts. */
export const fittingLines = (stats: Ship['stats']): string[] =>
  printedAll(stats, Object.keys(fittings)).map(capital)

/** What a scan of a ship's defences shows of them. */
export const defenseLines = ({ defenses }: Contact): string[] =>
  printedAll(defenses ?? {}, ['deflectors', 'ablativeArmor', 'armor']).map((line) =>
    capital(line.replace('ablative armor', 'ablative armour left')),
  )

/** What the GM applies by hand: the ship's own abilities, then its weapons'. */
export const abilityLines = (weapons: readonly Weapon[], own: readonly string[] = []): string[] => [
  ...own,
  ...weapons.flatMap(({ id, abilities = [] }) =>
    abilities.map((ability) => `${capital(nameAmong(weapons, id))}, on a hit: ${ability}`),
  ),
]

/** Why one of a state's own ships is not on the map. */
export function whereabouts(state: State, { unplaced, inside }: Ship): string {
  if (inside !== undefined) return `inside ${shipName(state, inside)}`
  return unplaced === 'gone' ? 'out of the combat' : unplaced === 'away' ? 'off the map' : 'not yet placed'
}
