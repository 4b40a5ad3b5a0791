import { type Line, narrate } from '@aerobrake/replay'
import { useSession } from '../kit/session.ts'
import { useFold } from '../kit/use-fold.ts'

/** The lines that tell the latest entries, oldest first. Each entry is narrated once. */
export function useStory(entries: number): readonly Line[] {
  const { log, state, seat } = useSession()
  const first = Math.max(log.entries[0]?.n ?? 1, state.entries - entries + 1)
  const tell = (from: number) =>
    log.entries.length > 0 ? narrate(log, { from: Math.max(first, from), houseRules: seat.houseRules }) : []
  return useFold(
    () => tell(first),
    (told, [next]) => {
      const lines = [...told, ...tell(next?.n ?? first)]
      // A phase in which nothing happened has no heading.
      const kept = lines.filter(
        ({ kind }, index) => kind !== 'heading' || lines[index + 1]?.kind !== 'heading',
      )
      // A long run of entries with nothing to tell must not leave the story empty.
      return kept.filter(({ entry }, index) => entry >= first || index >= kept.length - entries)
    },
  )
}
