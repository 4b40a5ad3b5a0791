import { sameWord } from '@aerobrake/events'
import { idsOf, type Rule } from '../engine/rule/rule.ts'
import { BOOK, type RuleName } from './book.ts'

/**
 * The hazards and traits that the book had before any house rule. In stored logs they work beside a house rule of the
 * same name, so they never give way to one. Add none.
 */
const OLDER_THAN_HOUSE_RULES: readonly string[] = [
  ...(['windstorm', 'electric-storm', 'ice-storm', 'obfuscation', 'damaging', 'toxic'] satisfies RuleName[]),
  ...(['grant', 'demand', 'encourage', 'moving-speech', 'divert', 'hold-it-together'] satisfies RuleName[]),
  ...(['lock-on', 'tractor-beam', 'lift-off', 'caustic', 'radiation', 'gas-giant'] satisfies RuleName[]),
]

/** Whether a house rule's kinds of hazard take the place of one of the book's. */
export const isShadowed = (kind: string, houseKinds: readonly string[]): boolean =>
  !OLDER_THAN_HOUSE_RULES.includes(kind) && sameWord(kind, houseKinds) !== undefined

/**
 * The book, less what would change the meaning of some house rules. Content is added with no new version, so a name that
 * was free when a game was played may be the book's by the time that it is audited.
 */
export function bookUnder(house: readonly Rule[], book = BOOK.book): Rule[] {
  const kinds = house.flatMap(({ hazards = [] }) => hazards.map(({ kind }) => kind))
  const ids = house.flatMap(idsOf)
  return book.map((rule) => {
    const { name, hazards } = rule
    // The order of play still names the rule.
    if (hazards?.some(({ kind }) => isShadowed(kind, kinds))) return { name }
    const keepsTraits = OLDER_THAN_HOUSE_RULES.includes(name) || !idsOf(rule).some((id) => ids.includes(id))
    return keepsTraits ? rule : { ...rule, traits: undefined }
  })
}
