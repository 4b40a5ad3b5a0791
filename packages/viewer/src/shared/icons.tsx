const ICONS = {
  first: 'M6 5v14M18 6l-8 6 8 6z',
  last: 'M18 5v14M6 6l8 6-8 6z',
  previous: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  close: 'M6 6l12 12M18 6L6 18',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  open: 'M12 15V4M7.5 8.5L12 4l4.5 4.5M5 15v5h14v-5',
  save: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 15v5h14v-5',
  theme: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 4v16M12 9l4-3.5M12 14l7-6M12 19l7.5-6.5',
  verified: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5',
  pending: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2',
  failed: 'M12 4l9 16H3zM12 10v4.5M12 17.3v.2',
  menu: 'M4 7h16M4 12h16M4 17h16',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  die: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8l4.5 7.5h-9z',
  story: 'M5 5h14M5 10h14M5 15h14M5 20h8',
  unknown: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM9.7 10a2.3 2.3 0 1 1 2.3 2.3v1M12 16.3v.2',
}

export type IconName = keyof typeof ICONS

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
)

export const IconButton = ({
  icon,
  label,
  onClick,
}: {
  icon: IconName
  label: string
  onClick: () => void
}) => (
  <button type="button" class="icon-button" title={label} aria-label={label} onClick={onClick}>
    <Icon name={icon} />
  </button>
)

export const Wordmark = () => (
  <span class="wordmark">
    <svg viewBox="0 0 28 28" aria-hidden="true">
      <path class="air" d="M2 25a26 26 0 0 1 24-3M5 19.5a30 30 0 0 1 7-2" />
      <path class="craft" d="M24 14 9 13.5l4-3.5-.5-5.5z" />
    </svg>
    Aerobrake
  </span>
)
