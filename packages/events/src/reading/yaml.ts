import {
  Composer,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  visit,
  type YAMLError,
} from 'yaml'
import type { Problem } from '../errors.ts'
import { LIMITS } from '../limits.ts'
import type { Reading } from './read.ts'
import { quote, squash } from './words.ts'

/** A file's value, and where each part of it was typed. */
export interface Source {
  readonly value: unknown
  /** Keys that were given twice. The rest of the file can still be checked. */
  readonly problems: readonly Problem[]
  /** The line of a path, or of as much of it as the file holds. */
  lineOf(path: Problem['path']): number
}

const PLAIN_WORDS: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'is indented with a tab: YAML needs spaces',
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation here, and put quotes around any text that holds ": "',
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a space after the colon',
  NON_STRING_KEY: 'a key must be a plain word',
  TAG_RESOLVE_FAILED: 'text that starts with ! needs quotes',
}

/** Reads YAML, or JSON. Numbers and true or false stay as typed, so that the id `007` is not the number 7. */
export function readYaml(text: string): Reading<Source> {
  const lines = new LineCounter()
  const lineAt = (offset = 0) => lines.linePos(offset).line
  const refuse = (offset: number | undefined, message: string) =>
    ({ ok: false, problems: [{ line: lineAt(offset), path: [], message }] }) as const

  lines.addNewLine(0)
  const parser = new Parser(lines.addNewLine)
  const tokens = []
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme))
    // The stack also holds the document and the value being read.
    if (parser.stack.length > LIMITS.nesting + 2)
      return refuse(parser.offset, `is nested more than ${LIMITS.nesting} deep`)
  }
  const options = {
    schema: 'core',
    merge: true,
    stringKeys: true,
    resolveKnownTags: false,
    uniqueKeys: false,
  }
  const documents = [...new Composer(options).compose([...tokens, ...parser.end()])]
  const errors = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings])
  if (errors.length) return { ok: false, problems: syntaxProblems(errors, lineAt) }

  const [document, second] = documents.filter(
    ({ contents }) => !isScalar(contents) || contents.value !== null,
  )
  if (!document) return refuse(0, 'is empty')
  if (second) return refuse(second.range[0], 'a second document starts here: a file holds only one')
  const fault = aliasFault(document, text.length)
  if (fault) return refuse(fault.node.range?.[0], fault.message)

  const problems = repeatedKeys(document, lineAt)
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' || typeof node.value === 'boolean') node.value = node.source
    },
  })
  const value: unknown = document.toJS({ maxAliasCount: -1 })
  return { ok: true, value: { value, problems, lineOf: (path) => lineAt(offsetOf(document, path)) } }
}

type LineAt = (offset?: number) => number

/** One problem a line, since a single slip sets off several errors. */
function syntaxProblems(errors: readonly YAMLError[], lineAt: LineAt): Problem[] {
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT')
  const byLine = new Map<number, Problem>()
  for (const { code, pos, message } of tabs.length ? tabs : errors) {
    const line = lineAt(pos[0])
    if (!byLine.has(line))
      byLine.set(line, { line, path: [], message: PLAIN_WORDS[code] ?? message.slice(0, 200) })
  }
  return [...byLine.values()]
}

/** The first alias that points nowhere, or that makes the file too big once it is written out. */
function aliasFault(document: Document, length: number): { node: Node; message: string } | undefined {
  const anchors = new Map<string, Node>()
  const growth = new Map<unknown, number>()
  let aliases = 0
  let fault: { node: Node; message: string } | undefined
  visit(document, {
    Node(_, node, ancestors) {
      if (node.anchor) anchors.set(node.anchor, node)
      if (!isAlias(node)) return undefined
      const target = anchors.get(node.source)
      const [start = 0, end = 0] = target?.range ?? []
      const added = end - start + (growth.get(target) ?? 0)
      for (const ancestor of ancestors) growth.set(ancestor, (growth.get(ancestor) ?? 0) + added)

      if (!target) fault = { node, message: `no anchor named ${quote(node.source)} comes before this alias` }
      else if (ancestors.includes(target))
        fault = { node, message: 'an alias cannot be inside its own anchor' }
      else if (++aliases > LIMITS.yamlAliases)
        fault = { node, message: `is over the limit of ${LIMITS.yamlAliases} aliases` }
      else if (length + (growth.get(document) ?? 0) > LIMITS.scenarioLength)
        fault = {
          node,
          message: `aliases take the file over the limit of ${LIMITS.scenarioLength} characters`,
        }
      return fault && visit.BREAK
    },
  })
  if (fault) return fault
  visit(document, {
    Pair(_, { key, value }) {
      if (!isNode(key) || !isMerge(key) || mergedMaps(document, value).every(isMap)) return undefined
      fault = { node: key, message: '<< takes a mapping, or a list of them' }
      return visit.BREAK
    },
  })
  return fault
}

// The library's own check is quadratic in the size of a mapping.
function repeatedKeys(document: Document, lineAt: LineAt): Problem[] {
  const problems: Problem[] = []
  visit(document, {
    Map(_, { items }) {
      const firstLines = new Map<unknown, number>()
      for (const key of items.map(({ key }) => key).filter(isScalar)) {
        const line = lineAt(key.range?.[0])
        const first = firstLines.get(key.value)
        if (first === undefined) firstLines.set(key.value, line)
        else if (!isMerge(key))
          problems.push({
            line,
            path: [],
            message: `${quote(key.value)} is given twice, first on line ${first}`,
          })
      }
    },
  })
  return problems
}

const resolved = (document: Document, node: unknown): unknown =>
  isAlias(node) ? node.resolve(document) : node

const isMerge = (key: unknown): boolean => isScalar(key) && key.type === 'PLAIN' && key.source === '<<'

function mergedMaps(document: Document, value: unknown): unknown[] {
  const merged = resolved(document, value)
  return isSeq(merged) ? merged.items.map((item) => resolved(document, item)) : [merged]
}

function offsetOf(document: Document, path: Problem['path']): number | undefined {
  let holder: unknown = document.contents
  let offset = document.contents?.range?.[0]
  for (const key of path) {
    const found = childOf(document, resolved(document, holder), key)
    if (!found) break
    holder = found.value
    if (isNode(found.key)) offset = found.key.range?.[0]
  }
  return offset
}

function childOf(
  document: Document,
  holder: unknown,
  wanted: string | number,
): { key: unknown; value: unknown } | undefined {
  if (!isCollection(holder)) return undefined
  if (isSeq(holder)) return { key: holder.items[Number(wanted)], value: holder.items[Number(wanted)] }
  const own = holder.items.findLast(
    ({ key }) => isScalar(key) && squash(`${key.source}`) === squash(`${wanted}`),
  )
  if (own) return own
  for (const { key, value } of holder.items) {
    for (const merged of isMerge(key) ? mergedMaps(document, value) : []) {
      const inherited = childOf(document, merged, wanted)
      if (inherited) return inherited
    }
  }
  return undefined
}
