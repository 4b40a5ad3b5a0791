import { capital } from '../common/wording.ts'

/** The words in an id: `port-gun2` and `port_gun_2` are both `port`, `gun` and `2`. */
export const wordsOf = (id: string): string[] => id.split(/[-_ ]+|(?<=\p{L}{3})(?=\d+$)/u).filter(Boolean)

/** An id as a proper name: `red-shrike` is `Red Shrike`. */
export const titled = (id: string): string => wordsOf(id).map(capital).join(' ')

/** Replaces the names that are shared, by each way in turn, until they are not. */
export function toldApart<Thing>(
  things: readonly Thing[],
  nameOf: (thing: Thing) => string,
  ...ways: ((thing: Thing, name: string, nth: number) => string)[]
): string[] {
  let names = things.map(nameOf)
  for (const way of ways) {
    const before = names
    names = things.map((thing, index) => {
      const name = before[index] ?? ''
      const nth = before.slice(0, index + 1).filter((other) => other === name).length
      return nth > 1 || before.includes(name, index + 1) ? way(thing, name, nth) : name
    })
  }
  return names
}
