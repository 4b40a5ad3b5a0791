import * as z from 'zod/mini'
import type { Problem } from '../common/errors.ts'

/** Which parts of a value were read without fault. The others may hold anything. Paths are dotted. */
export interface Soundness {
  has(...paths: string[]): boolean
  /** The items of a list, with their places, whose `keys` are sound. */
  each<Item>(path: string, items: readonly Item[] | undefined, ...keys: string[]): [number, Item][]
}

/**
 * A check across several fields. It runs even when others are faulty, so that all of a file's problems come at
 * once. It must therefore ask `sound` before it reads a field.
 */
export function crossCheck<Value>(rule: (value: Value, sound: Soundness) => Iterable<Problem>) {
  return z.check<Value>(
    (payload) => {
      for (const { path, message } of rule(payload.value, soundness(payload.issues)))
        complain(payload, path, message)
    },
    { when: ({ issues }) => !issues.some(({ code, path }) => code === 'invalid_type' && !path?.length) },
  )
}

/** Reports a problem from inside a schema's check or transform. */
export function complain(
  payload: { issues: z.core.$ZodRawIssue[] },
  path: Problem['path'],
  message: string,
): void {
  payload.issues.push({ code: 'custom', path: [...path], message, input: undefined, continue: true })
}

/** Every prefix of a path, dotted: `a`, `a.b`, `a.b.c`. */
const prefixesOf = (keys: readonly PropertyKey[]): string[] =>
  keys.map((_, index) => keys.slice(0, index + 1).join('.'))

function soundness(issues: readonly z.core.$ZodRawIssue[]): Soundness {
  const faults = new Set(issues.map(({ path = [] }) => path.join('.')))
  const faultyPrefixes = new Set(issues.flatMap(({ path = [] }) => prefixesOf(path)))
  const isSound = (path: string) =>
    faults.size === 0 ||
    (!faultyPrefixes.has(path) && !prefixesOf(path.split('.')).some((each) => faults.has(each)))
  return {
    has: (...paths) => paths.every(isSound),
    each: (path, items, ...keys) =>
      Array.isArray(items)
        ? [...items.entries()].filter(([index]) =>
            keys.every((key) => isSound(`${path && `${path}.`}${index}.${key}`)),
          )
        : [],
  }
}
