import { capital } from '@aerobrake/events'

interface Props<Tab> {
  readonly label: string
  readonly tabs: readonly Tab[]
  readonly chosen: Tab
  /** The one that wants attention. */
  readonly marked?: Tab
  readonly onChoose: (tab: Tab) => void
}

export const Tabs = <Tab extends string>({ label, tabs, chosen, marked, onChoose }: Props<Tab>) => (
  <nav class="gm-tabs" aria-label={label}>
    {tabs.map((tab) => (
      <button
        key={tab}
        type="button"
        class={tab === marked ? 'gm-marked' : undefined}
        aria-current={tab === chosen}
        onClick={() => onChoose(tab)}
      >
        {capital(tab)}
      </button>
    ))}
  </nav>
)
