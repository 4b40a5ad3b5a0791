import {
  BOOK_WEAPONS,
  canCarry,
  describeProblem,
  LIMITS,
  RANGES,
  readAsTyped,
  type Size,
  SPECIAL,
  sameWord,
  typedWeapon,
  WEAPON_CLASSES,
  type Weapon,
  type WeaponProperties,
  weaponProperties,
  whyNotMounted,
} from '@aerobrake/events'
import type * as z from 'zod/mini'
import { type Component, type Note, ticked } from './components.ts'
import { idFrom } from './ids.ts'

type Item = Component<'starshipWeapon'>
type Book = Partial<z.input<typeof typedWeapon>>

/** Foundry's own names for properties that need no number. */
const RENAMED = new Map<string, WeaponProperties>([
  ['broad', { broadArc: true }],
  ['irradiateL', { irradiate: 'low' }],
  ['irradiateM', { irradiate: 'medium' }],
  ['irradiateH', { irradiate: 'high' }],
  ['tractor', { tractorBeam: true }],
])

/** What a ticked box means here. Most have the name of their property. */
const meaningOf = (box: string): WeaponProperties | undefined =>
  RENAMED.get(box) ??
  (Object.hasOwn(weaponProperties.shape, box) ? weaponProperties.safeParse({ [box]: true }).data : undefined)

/** Foundry ticks these in error on some of the book's weapons, such as its laser net and flak spores. */
const isSlip = (box: string, book: Book): boolean =>
  (box === 'intimidating' || box === 'spore') && book.damage !== undefined && !book[box]

/** Middling numbers, for a weapon that is not in the book and whose export lacks them. */
const USUAL = { tracking: 10, limitedFire: 5, point: 8 }

/** The weapons that can be fired under these rules. Each of the others is noted. */
export function weaponsOf(items: readonly Item[], size: Size, note: Note): Weapon[] {
  const weapons: Weapon[] = []
  for (const item of items) {
    const assumed: string[] = []
    const id = idFrom(item.name, 'weapon', new Set(weapons.map(({ id }) => id)))
    const reading = readAsTyped(typedWeapon, {
      id,
      ...statsOf(item, size, (assumption) => assumed.push(assumption)),
    })
    const reason =
      weapons.length < LIMITS.weapons
        ? (whyUnusable(item) ?? (reading.ok ? whyNotMounted(reading.value, weapons, size) : undefined))
        : `the limit is ${LIMITS.weapons} weapons`
    if (reason || !reading.ok) {
      const faults = reading.ok ? [] : reading.problems.map(describeProblem)
      note(`${item.name} is left out: ${reason ?? faults.join('; ')}.`)
    } else {
      weapons.push(reading.value)
      for (const assumption of assumed) note(`${item.name}: ${assumption}.`)
    }
  }
  return weapons
}

const formulasOf = ({ damage }: Item): string[] => damage?.parts.flatMap(({ formula }) => formula || []) ?? []

const boxesOf = ({ special }: Item): string[] =>
  typeof special === 'string' ? [special].filter(Boolean) : ticked(special)

function whyUnusable(item: Item): string | undefined {
  const { mount, weaponType, range } = item
  if (!mount?.mounted || !mount.arc) return 'it is not mounted'
  if (weaponType && weaponType !== 'direct' && weaponType !== 'tracking')
    return `${weaponType} weapons are not imported, so add it in the scenario`
  if (!range || !sameWord(range, RANGES)) return 'it has no range'
  return formulasOf(item).length || boxesOf(item).includes('emp') ? undefined : 'the file gives no damage'
}

function statsOf(item: Item, size: Size, note: Note) {
  const book: Book = BOOK_WEAPONS[idFrom(item.name, 'weapon')] ?? {}
  const [damage = SPECIAL, ...extra] = formulasOf(item)
  const properties = propertiesOf(item, book, note)
  const weaponClass = WEAPON_CLASSES.find((each) => each === item.class && canCarry(size, each))
  if (item.class && !weaponClass) note(`a ${size} ship has no ${item.class} mount here, so it has no class`)
  if (extra.length) note(`the extra damage ${extra.join(', ')} is not carried over`)
  if (item.attackBonus) note(`the attack bonus of ${item.attackBonus} is not carried over`)
  return {
    name: item.name,
    arc: item.mount?.arc,
    class: weaponClass,
    range: item.range,
    damage,
    pcu: item.pcu,
    ...properties,
  }
}

function propertiesOf(item: Item, book: Book, note: Note): WeaponProperties {
  function numberFor(key: keyof typeof USUAL, what: string, stored: number | undefined): number {
    const value = stored ?? book[key] ?? USUAL[key]
    if (stored === undefined)
      note(`the file gives no ${what}, so ${book[key] ? "the book's " : ''}${value} is assumed`)
    return value
  }

  const properties: WeaponProperties = {}
  if (item.weaponType === 'tracking')
    properties.tracking = numberFor('tracking', 'speed', item.speed || undefined)
  for (const box of boxesOf(item)) {
    if (box === 'limited') {
      const { max, value } = item.capacity ?? {}
      properties.limitedFire = numberFor('limitedFire', 'number of shots', max ? (value ?? max) : undefined)
      if (max && properties.limitedFire < max) note(`${value} of its ${max} shots are left`)
    } else if (box === 'point') {
      const printed = /\+\s?(\d{1,2})\b/.exec(item.name)?.[1]
      properties.point = numberFor('point', 'point bonus', printed ? Number(printed) : undefined)
    } else if (meaningOf(box) && !isSlip(box, book)) Object.assign(properties, meaningOf(box))
    else note(`the property ${box} is not carried over`)
  }
  return properties
}
