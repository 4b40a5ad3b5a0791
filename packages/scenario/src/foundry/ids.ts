import { freeId } from '@aerobrake/events'

/** An id made from a name, without any remark in brackets, that is not yet taken. */
export function idFrom(name: string, fallback: string, taken: ReadonlySet<string> = new Set()): string {
  const words = name
    .slice(0, 200)
    .toLowerCase()
    .replace(/\([^()]*\)|['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  const stem = words?.join('-') ?? fallback
  return freeId(stem in Object.prototype ? fallback : stem, taken)
}
