import { remembered } from '../common/remembered.ts'
import { sameJson } from '../common/same-json.ts'
import { spaced } from '../common/wording.ts'
import { sameWord } from '../reading/words.ts'
import { BOOK_WEAPONS, CORE_WEAPONS } from '../scenario/book-weapons.ts'
import type { Weapon } from '../scenario/weapon.ts'
import type { State } from '../state/state.ts'
import { toldApart, wordsOf } from './id-words.ts'

const MODELS = Object.entries(BOOK_WEAPONS)
const BOOK_WORDS = new Set(Object.keys(CORE_WEAPONS).flatMap(wordsOf))

/** The pairs of words that the book joins. */
const JOINED =
  /\b(x laser|nav scram|negative energy|seer shard|(?:carrion|counter) missile|mini nuke|mega mines|\w+ blade)\b/

function modelWith(numbers: object, id: string): string | undefined {
  const fitting = MODELS.filter(([, book]) => sameJson(numbers, book)).map(([model]) => model)
  const inCore = fitting.filter((model) => model in CORE_WEAPONS)
  const [only, another] = inCore.length > 0 ? inCore : fitting
  return fitting.find((model) => model === id) ?? (another ? undefined : only)
}

/** A log keeps a book weapon's numbers and not its model, so the numbers are looked up, without their upgrades. */
function modelOf({
  id,
  name,
  arc,
  pcu,
  automated,
  smart,
  deployed,
  material,
  ...numbers
}: Weapon): string | undefined {
  const { mystical, ...mundane } = numbers
  return modelWith(numbers, id) ?? modelWith(mundane, id)
}

/** An id such as `w1` or `torp2` is no word for a weapon, though `laser2` and `harpoon-2` are. */
function inWords({ id, tracking }: Weapon): string {
  const words = wordsOf(id)
  const isCode = id.length < 3 || (/\p{L}\d/u.test(id) && !words.some((word) => BOOK_WORDS.has(word)))
  return isCode ? (tracking ? 'launcher' : 'gun') : words.join(' ')
}

/** A name that is only the book's, as an imported weapon's is, loses its capitals. */
function nameOf(weapon: Weapon): string {
  const { name } = weapon
  const model = name === undefined ? modelOf(weapon) : sameWord(name, Object.keys(BOOK_WEAPONS))
  return model
    ? spaced(model)
        .replace('emp ', 'EMP ')
        .replace(JOINED, (words) => words.replace(' ', '-'))
    : (name ?? inWords(weapon))
}

/** A ship's weapons never change, so their names are worked out once. */
const known = new WeakMap<readonly Weapon[], readonly string[]>()

/** One of a ship's weapons, such as `coilgun`. Two of a kind are told apart by arc, and then by number. */
export function nameAmong(weapons: readonly Weapon[], id: string): string {
  const names = remembered(known, weapons, () =>
    toldApart(
      weapons,
      nameOf,
      ({ arc }, name) => `${arc} ${name}`,
      (_, name, nth) => `${name} ${nth}`,
    ),
  )
  return names[weapons.findIndex((weapon) => weapon.id === id)] ?? 'weapon'
}

/** What to call a weapon of a ship, or of a contact as far as it has been scanned. */
export const weaponName = ({ ships, contacts }: State, ship = '', id = ''): string =>
  nameAmong(ships[ship]?.stats.weapons ?? contacts[ship]?.weapons ?? [], id)
