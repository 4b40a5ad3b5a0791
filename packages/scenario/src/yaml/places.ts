import { type Problem, squash } from '@aerobrake/events'
import { type Document, isMap, isNode, isScalar, isSeq } from 'yaml'
import { isMerge, mergedBy, type Resolve } from './aliases.ts'

interface Child {
  readonly key: unknown
  readonly value: unknown
}

/** Where in the text a path was typed, in whatever letter case, or as much of the path as the file holds. */
export function offsetOf(document: Document, path: Problem['path'], resolve: Resolve): number | undefined {
  let holder: unknown = document.contents
  let offset = document.contents?.range?.[0]
  for (const key of path) {
    const child = childOf(resolve(holder), key, resolve)
    if (!child) break
    holder = child.value
    if (isNode(child.key)) offset = child.key.range?.[0]
  }
  return offset
}

function childOf(holder: unknown, wanted: string | number, resolve: Resolve): Child | undefined {
  if (isSeq(holder)) return { key: holder.items[Number(wanted)], value: holder.items[Number(wanted)] }
  if (!isMap(holder)) return undefined
  const word = squash(`${wanted}`)
  const own = holder.items.findLast(({ key }) => isScalar(key) && squash(`${key.source}`) === word)
  if (own) return own
  for (const { key, value } of holder.items) {
    for (const merged of isMerge(key) ? mergedBy(value, resolve) : []) {
      const inherited = childOf(merged, wanted, resolve)
      if (inherited) return inherited
    }
  }
  return undefined
}
