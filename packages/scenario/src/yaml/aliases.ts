import { LIMITS, quote } from '@aerobrake/events'
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, visit } from 'yaml'

/** Gives the node that an alias stands for, and any other node itself. */
export type Resolve = (node: unknown) => unknown

interface Fault {
  readonly node: Node
  readonly message: string
}

/** Follows each alias, up to the first that points nowhere or makes the file too big once it is written out. */
export function followAliases(document: Document, length: number): { resolve: Resolve; fault?: Fault } {
  const anchors = new Map<string, Node>()
  const targets = new Map<unknown, Node>()
  const growth = new Map<unknown, number>()

  function follow(alias: Node, name: string, ancestors: readonly unknown[]): string | undefined {
    const target = anchors.get(name)
    if (!target) return `no anchor named ${quote(name)} comes before this alias`
    if (ancestors.includes(target)) return 'an alias cannot be inside its own anchor'
    targets.set(alias, target)
    if (targets.size > LIMITS.yamlAliases) return `is over the limit of ${LIMITS.yamlAliases} aliases`
    const [start = 0, end = 0] = target.range ?? []
    const added = end - start + (growth.get(target) ?? 0)
    for (const ancestor of ancestors) growth.set(ancestor, (growth.get(ancestor) ?? 0) + added)
    return length + (growth.get(document) ?? 0) > LIMITS.scenarioLength
      ? `aliases take the file over the limit of ${LIMITS.scenarioLength} characters`
      : undefined
  }

  let fault: Fault | undefined
  const merges: [key: Node, value: unknown][] = []
  visit(document, {
    Pair(_, { key, value }) {
      if (isNode(key) && isMerge(key)) merges.push([key, value])
    },
    Node(_, node, ancestors) {
      if (node.anchor) anchors.set(node.anchor, node)
      const message = isAlias(node) && follow(node, node.source, ancestors)
      if (message) fault = { node, message }
      return message ? visit.BREAK : undefined
    },
  })

  const resolve: Resolve = (node) => targets.get(node) ?? node
  const [badMerge] = merges.find(([, value]) => !mergedBy(value, resolve).every(isMap)) ?? []
  return {
    resolve,
    fault: fault ?? (badMerge && { node: badMerge, message: '<< takes a mapping, or a list of them' }),
  }
}

export const isMerge = (key: unknown): boolean => isScalar(key) && key.type === 'PLAIN' && key.source === '<<'

/** What the value of a `<<` key merges in. */
export function mergedBy(value: unknown, resolve: Resolve): unknown[] {
  const merged = resolve(value)
  return isSeq(merged) ? merged.items.map(resolve) : [merged]
}
