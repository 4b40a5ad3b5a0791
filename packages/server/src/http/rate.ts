import { remembered } from '@aerobrake/events'
import type { Limits } from '../tables/api.ts'
import type { Caller } from '../tables/caller.ts'
import type { LiveTable } from '../tables/live-table.ts'
import { Rejection } from './replies.ts'

/** How much more is allowed to the host, and to requests that only read. */
const GENEROUS = 10

const buckets = new WeakMap<LiveTable, Map<string, { left: number; at: number }>>()

/** A player can make a new token at will, so theirs goes by the character that it holds. */
const bucketOf = ({ name, grant }: Caller): string =>
  grant?.kind === 'player' ? `${grant.side} ${grant.crew?.[0]}` : name

/** Counts a request, or throws if it comes too soon. */
export function spend(live: LiveTable, caller: Caller, method: string, limits: Limits): void {
  if (limits.burst === Infinity || limits.perSecond === Infinity) return
  const isRead = method !== 'POST'
  const scale = isRead || !caller.holder ? GENEROUS : 1
  const [burst, perSecond] = [scale * limits.burst, scale * limits.perSecond]
  const now = performance.now()
  const all = remembered(buckets, live, () => new Map())
  const bucket = remembered(all, `${isRead} ${bucketOf(caller)}`, () => ({ left: burst, at: now }))
  bucket.left = Math.min(burst, bucket.left + ((now - bucket.at) / 1000) * perSecond)
  bucket.at = now
  if (bucket.left < 1) {
    const seconds = String(Math.ceil((1 - bucket.left) / perSecond))
    throw new Rejection('too-fast', `Too many requests. Wait ${seconds} s.`, { 'retry-after': seconds })
  }
  bucket.left--
}
