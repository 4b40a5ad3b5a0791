import { Icon, Wordmark } from '../shared/icons.tsx'

/** The page before it has a log. */
export function Welcome({ reading, onPick }: { reading: boolean; onPick: () => void }) {
  return (
    <main class="welcome">
      <Wordmark />
      {reading ? (
        <p role="status">Reading the log…</p>
      ) : (
        <>
          <h1>Were the dice honest?</h1>
          <p>Replay an encounter, ask why any roll came out as it did, and check every die yourself.</p>
          <button type="button" class="drop-zone" onClick={onPick}>
            <Icon name="open" />
            <strong>Drop a log here, or choose one</strong>
            <span>The whole encounter's or your side's, as a .jsonl file</span>
          </button>
          <p class="small">The log stays on this device. This page cannot use the network.</p>
        </>
      )}
    </main>
  )
}
