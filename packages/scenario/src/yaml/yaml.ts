import { type Problem, quote, type Reading } from '@aerobrake/events'
import { Composer, type Document, isScalar, LineCounter, visit, type YAMLError } from 'yaml'
import { followAliases, isMerge } from './aliases.ts'
import { offsetOf } from './places.ts'
import { type TokensFor, tokensOf } from './tokens.ts'

/** A file's value, and where each part of it was typed. */
interface Source {
  readonly value: unknown
  /** Keys that were given twice. The rest of the file can still be checked. */
  readonly problems: readonly Problem[]
  /** The line of a path, or of as much of it as the file holds. */
  lineOf(path: Problem['path']): number
}

const ERROR_MESSAGES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'is indented with a tab: YAML needs spaces',
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation here, and put quotes around any text that holds ": "',
  MULTILINE_IMPLICIT_KEY: 'expected "key: value", with a space after the colon',
  NON_STRING_KEY: 'a key must be a plain word',
  TAG_RESOLVE_FAILED: 'text that starts with ! needs quotes',
}

/** Reads YAML, or JSON. Numbers and true or false stay as typed, so that the id `007` is not the number 7. */
export function readYaml(text: string, tokensFor: TokensFor): Reading<Source> {
  const lines = new LineCounter()
  const lineAt = (offset = 0) => lines.linePos(offset).line
  const refuse = (offset: number | undefined, message: string) =>
    ({ ok: false, problems: [{ line: lineAt(offset), path: [], message }] }) as const

  lines.addNewLine(0)
  const tokens = tokensOf(text, tokensFor, lines.addNewLine)
  if (!Array.isArray(tokens)) return refuse(tokens.offset, tokens.message)
  const options = {
    schema: 'core',
    merge: true,
    stringKeys: true,
    resolveKnownTags: false,
    uniqueKeys: false,
  }
  const documents = [...new Composer(options).compose(tokens)]
  const errors = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings])
  if (errors.length) return { ok: false, problems: syntaxProblems(errors, lineAt) }

  const [document, second] = documents.filter(
    ({ contents }) => !isScalar(contents) || contents.value !== null,
  )
  if (!document) return refuse(0, 'is empty')
  if (second) return refuse(second.range[0], 'a second document starts here: a file holds only one')
  const { resolve, fault } = followAliases(document, text.length)
  if (fault) return refuse(fault.node.range?.[0], fault.message)

  const problems = repeatedKeys(document, lineAt)
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' || typeof node.value === 'boolean') node.value = node.source
    },
  })
  const value: unknown = document.toJS({ maxAliasCount: -1 })
  return { ok: true, value: { value, problems, lineOf: (path) => lineAt(offsetOf(document, path, resolve)) } }
}

type LineAt = (offset?: number) => number

/** One problem a line, since one mistake causes several errors. */
function syntaxProblems(errors: readonly YAMLError[], lineAt: LineAt): Problem[] {
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT')
  const byLine = new Map<number, Problem>()
  for (const { code, pos, message } of tabs.length ? tabs : errors) {
    const line = lineAt(pos[0])
    if (!byLine.has(line))
      byLine.set(line, { line, path: [], message: ERROR_MESSAGES[code] ?? message.slice(0, 200) })
  }
  return [...byLine.values()]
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
