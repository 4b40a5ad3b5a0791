import { useCallback, useState } from 'preact/hooks'
import type { Chronicle } from './chronicle.ts'
import { useWindowEvent } from './hooks.ts'

/** What the reader is looking at: a moment, and perhaps a roll or a ship's record. */
export interface View {
  readonly entry: number
  readonly roll?: number
  readonly ship?: string
}

export const linkTo = (key: keyof View, value: string | number): string =>
  `#${key}=${encodeURIComponent(value)}`

const within = ({ first, last }: Chronicle, entry: number): number => Math.min(last, Math.max(first, entry))

/** The view that a link names. It stays at `entry` unless the link says where to go. */
export function viewAt(chronicle: Chronicle, hash: string, entry: number): View {
  const fields = new URLSearchParams(hash.slice(1))
  const number = (key: keyof View) =>
    /^\d{1,15}$/.test(fields.get(key) ?? '') ? Number(fields.get(key)) : undefined
  const roll = number('roll')
  const named = roll === undefined ? number('entry') : chronicle.rolls.get(roll)
  return { entry: within(chronicle, named ?? entry), roll, ship: fields.get('ship') ?? undefined }
}

/** The view, kept in step with the address. Scrubbing leaves the address alone, since browsers limit how often it may change. */
export function useView(chronicle: Chronicle): [View, (entry: number) => void] {
  const [view, setView] = useState(() => viewAt(chronicle, location.hash, chronicle.last))
  const follow = () => setView(({ entry }) => viewAt(chronicle, location.hash, entry))
  useWindowEvent('hashchange', follow)
  // A link to the address already shown changes nothing, though the reader may have scrubbed away from it.
  useWindowEvent('click', ({ target }) => {
    if (target instanceof Element && target.closest('a')?.hash === location.hash) follow()
  })
  const seek = useCallback(
    (entry: number) => setView((old) => ({ ...old, entry: within(chronicle, entry) })),
    [chronicle],
  )
  return [view, seek]
}
