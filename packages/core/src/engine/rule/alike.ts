/**
 * Copies of some declarations that all have the same keys, in the same order. V8 reads a field from objects of one shape
 * several times faster than from a hundred shapes.
 */
export function alike<Each extends object>(all: readonly Each[]): Each[] {
  const blank = { ...Object.fromEntries(all.flatMap(Object.keys).map((key) => [key, undefined])) }
  return all.map((each) => ({ ...blank, ...each }))
}
