import fc from 'fast-check'

const WORDS = [
  '__proto__',
  'constructor',
  'prototype',
  'toString',
  'length',
  '10',
  '',
  '-',
  'none',
  'absent',
  'import',
]
const words = fc.constantFrom(...WORDS)

function cycle() {
  const list: unknown[] = []
  const mapping = { ships: list, crew: list, type: list }
  list.push(mapping)
  return mapping
}

/** Values that JSON cannot hold, or that break careless code. */
export const oddValues = fc.oneof(
  fc.anything({ withBigInt: true, withNullPrototype: true, withDate: true, withMap: true, maxDepth: 2 }),
  fc
    .constantFrom(
      cycle,
      () => JSON.parse('{"__proto__":{"polluted":true}}'),
      () => JSON.parse('{"toString":1,"valueOf":1}'),
      () => JSON.parse(`${'['.repeat(20_000)}${']'.repeat(20_000)}`),
      () => Symbol('odd'),
    )
    .map((make) => make()),
)

/** Every key of every mapping and list within a value. */
const slotsOf = (value: unknown): [object, string][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [[value, key], ...slotsOf(inner)])
    : []

/** One of some valid values, with up to three parts removed, renamed or replaced. */
export function mutantsOf(valid: readonly object[], others: fc.Arbitrary<unknown> = oddValues) {
  const change = fc.record({
    at: fc.noBias(fc.nat()),
    how: fc.constantFrom('remove', 'rename', 'replace', 'replace'),
    name: words,
    value: fc.oneof(
      words,
      fc.integer({ min: -2, max: 30 }),
      fc.constantFrom(null, true, 0.5, -0, 1e300),
      others,
    ),
  })
  return fc
    .tuple(fc.constantFrom(...valid), fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([original, changes]) => {
      const root = { mutant: structuredClone(original) }
      const slots = slotsOf(root)
      for (const { at, how, name, value } of changes) {
        const [holder, key] = slots[at % slots.length]
        const put = (as: string, what: unknown) =>
          Object.defineProperty(holder, as, {
            value: what,
            enumerable: true,
            writable: true,
            configurable: true,
          })
        if (how === 'rename' && !Array.isArray(holder)) put(name, holder[key])
        if (how === 'replace') put(key, value)
        else delete holder[key]
      }
      return root.mutant
    })
}

const SYNTAX = [
  ...':,[]{}&*!|>\'"#?%-\t\r\n \\',
  '<<: ',
  '*first',
  '&first ',
  '---\n',
  '!!set ',
  '%YAML 1.1\n---\n',
  '\uFEFF',
]

/** A valid text, with up to three spans cut out or typed over. */
export function editsOf(text: string) {
  const edit = fc.tuple(
    fc.noBias(fc.nat(text.length)),
    fc.nat(3),
    fc.oneof(fc.constantFrom(...SYNTAX), words),
  )
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((typed, [at, cut, put]) => typed.slice(0, at) + put + typed.slice(at + cut), text),
    )
}
