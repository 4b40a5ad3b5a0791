import {
  abilityName,
  type Contact,
  capital,
  fittings,
  hasNoRange,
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
      !hasNoRange(weapon) && `${range} range`,
      ...printedAll(weapon, PROPERTIES),
      ...abilities.map(abilityName),
    ]
    return `${capital(nameAmong(weapons, id))}: ${phrases(facts)}`
  })

/** What a scanned stat block lists of the later books' parts. */
export const fittingLines = (stats: Ship['stats']): string[] =>
  printedAll(stats, Object.keys(fittings)).map(capital)

/** What a ship's four quadrants hold. */
export const shieldsName = (defenses?: Pick<Ship['stats'], 'deflectors'>): string =>
  defenses?.deflectors ? 'deflectors' : 'shields'

/** What a side knows of a contact's defences, with the figures that it has glimpsed ahead of its scans. */
export function defenseLines({ basics, defenses, glimpsed = {} }: Contact): string[] {
  const { deflectors, ablativeArmor, armor } = defenses ?? {}
  const known = {
    deflectors,
    ablativeArmourLeft: ablativeArmor,
    armor,
    ...(!basics && { maneuverability: glimpsed.maneuverability }),
    ...(!defenses && {
      hullWhenSeen: glimpsed.hull,
      fullHull: glimpsed.maxHull,
      shieldsWhenSeen: glimpsed.shields,
      fullShields: glimpsed.maxShields,
      powerCore: glimpsed.powerCore,
    }),
  }
  return printedAll(known, Object.keys(known)).map(capital)
}

/** What the GM applies by hand: the ship's own abilities, then its weapons'. */
export const abilityLines = (weapons: readonly Weapon[], own: readonly string[] = []): string[] => [
  ...own,
  ...weapons.flatMap(({ id, abilities = [] }) =>
    abilities.map((ability) => `${capital(nameAmong(weapons, id))}, on a hit: ${ability}`),
  ),
]

/** Why a ship is not on the map. */
export function whereabouts(state: State, { unplaced, inside }: Pick<Ship, 'unplaced' | 'inside'>): string {
  if (inside !== undefined) return `inside ${shipName(state, inside)}`
  if (unplaced === 'gone') return 'out of the combat'
  return unplaced === 'away'
    ? 'off the map'
    : unplaced === 'stowed'
      ? 'inside another ship'
      : 'not yet placed'
}
