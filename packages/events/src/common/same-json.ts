import { isRecord } from './frozen-copy.ts'

/** Whether two values are the same JSON: neither the order of keys nor an undefined one counts. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!isRecord(a) || !isRecord(b)) return false
  if (Array.isArray(a) || Array.isArray(b))
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => sameJson(item, b[index]))
    )
  let unmatched = 0
  for (const key in a) {
    const value = a[key]
    if (value === undefined) continue
    const other = b[key]
    if (value !== other && !sameJson(value, other)) return false
    unmatched++
  }
  for (const key in b) if (b[key] !== undefined) unmatched--
  return unmatched === 0
}
