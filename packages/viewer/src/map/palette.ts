/** The map's two colour schemes. */
export type Theme = 'dark' | 'light'

export interface Palette {
  readonly theme: Theme
  readonly sky: string
  readonly skyEdge: string
  readonly grid: string
  readonly ink: string
  readonly faint: string
  readonly fire: string
  readonly harm: string
  readonly sides: readonly string[]
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  dark: {
    theme: 'dark',
    sky: '#111c31',
    skyEdge: '#090f1c',
    grid: '#23324e',
    ink: '#eaf0fa',
    faint: '#9aabc6',
    fire: '#ffe08a',
    harm: '#ff8f98',
    sides: ['#5cd0ff', '#ff8a5c', '#8fe388', '#e6a1ff', '#ffd45c', '#c3cde0'],
  },
  light: {
    theme: 'light',
    sky: '#fdfcf8',
    skyEdge: '#f1eee5',
    grid: '#d9d6cb',
    ink: '#18202f',
    faint: '#566176',
    fire: '#b36a00',
    harm: '#b52233',
    sides: ['#0968a8', '#bf3f0f', '#23762c', '#8b35b0', '#846300', '#475266'],
  },
}

export const sideColor = ({ sides, ink }: Palette, side: number): string => sides[side % sides.length] ?? ink

export const FONT = 'Inter, system-ui, -apple-system, Segoe UI, Helvetica, Arial, sans-serif'
