import type { Rolldown } from 'tsdown'

/** What a rule says of itself. Only an explanation and the reference read it. */
const PROSE = ['text', 'details', 'rulings', 'inForce']
const RULES = /\/packages\/core\/src\/rules\/.*\.ts$/
const ENGINE = /\/packages\/(core|replay)\/src\/.*\.ts$/
const WHOLE = '?whole'

const posix = (path: string) => path.replaceAll('\\', '/')

/** The start and end of each value in a syntax tree that is prose. */
function* proseIn(node: unknown): Generator<readonly [number, number]> {
  if (typeof node !== 'object' || node === null) return
  for (const [name, child] of Object.entries(node)) {
    if (name !== 'properties' || Reflect.get(node, 'type') !== 'ObjectExpression') yield* proseIn(child)
    else
      for (const { key, value, shorthand, method, argument } of child) {
        if (PROSE.includes(key?.name) && !shorthand && !method) yield [value.start, value.end]
        else yield* proseIn(value ?? argument)
      }
  }
}

/**
 * Leaves the rules' prose out of a page, which spares every phone a fifth of its download. The module that explains
 * rolls is loaded on demand, and gets a whole copy of the engine.
 */
export const withoutProse = (explainer: string): Rolldown.Plugin => ({
  name: 'without-prose',
  async resolveId(source, importer = '') {
    if (!importer.endsWith(WHOLE) && posix(importer) !== posix(explainer)) return null
    const found = await this.resolve(source, importer.replace(WHOLE, ''))
    return found && ENGINE.test(posix(found.id)) ? { ...found, id: found.id + WHOLE } : found
  },
  async load(id) {
    if (!id.endsWith(WHOLE)) return null
    return { code: await this.fs.readFile(id.replace(WHOLE, ''), { encoding: 'utf8' }), moduleType: 'ts' }
  },
  transform(code, id) {
    if (!RULES.test(posix(id))) return null
    return [...proseIn(this.parse(code, { lang: 'ts' }))].reduceRight(
      (rest, [start, end]) => `${rest.slice(0, start)}undefined${rest.slice(end)}`,
      code,
    )
  },
})
