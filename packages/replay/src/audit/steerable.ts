import { type GameEvent, remembered } from '@aerobrake/events'
import type { Basis } from './basis.ts'
import type { Examination } from './examine.ts'

const REASONS = {
  'no-entropy':
    'No player had yet added entropy, which is any text of their own that is mixed into the dice. So the host could have tried seeds until one suited.',
  'host-entropy': 'The host had added entropy last, and could have tried texts until one suited.',
  'new-chain':
    "The host had committed to a new chain of keys since the players' last entropy, and could have tried chains until one suited.",
  'table-dice':
    'With table dice, the host can see the faces that the engine would roll before it sends a command, and then use them or enter others.',
  'hidden-draws':
    "This side cannot tell that it saw each earlier roll of the same ship and rule, or that each was due. So the host could have passed over faces. The host's log would show it.",
}

/** Rolls whose faces the host could have chosen, though they fit their keys. */
export interface Steerable {
  readonly kind: keyof typeof REASONS
  readonly rolls: readonly number[]
  /** How the host could have done it. */
  readonly message: string
}

export function steerableIn({ start, seeded }: Basis, { events, loose }: Examination['dice']): Steerable[] {
  const found = new Map<Steerable['kind'], number[]>()
  let opening: Steerable['kind'] | undefined = 'no-entropy'

  function take(event: GameEvent): void {
    if (event.type === 'entropy-added') opening = event.side === undefined ? 'host-entropy' : undefined
    // The seed shows that a new chain was fixed from the start.
    if (event.type === 'key-revealed' && event.commitment && !seeded) opening ??= 'new-chain'
    if (event.type !== 'rolled' || event.faces.length === (event.entered?.length ?? 0)) return
    const kind =
      start.dice.mode === 'table' ? 'table-dice' : (opening ?? (loose.has(event) && 'hidden-draws'))
    if (kind) remembered(found, kind, (): number[] => []).push(event.roll)
  }
  events.forEach(take)
  return Array.from(found, ([kind, rolls]) => ({ kind, rolls, message: REASONS[kind] }))
}
