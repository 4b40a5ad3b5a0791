/** The map's two colour schemes. */
export type Theme = 'dark' | 'light'

export interface Palette {
  readonly sky: string
  readonly skyEdge: string
  readonly grid: string
  readonly ink: string
  readonly faint: string
  readonly fire: string
  readonly sides: readonly string[]
  readonly hazards: Readonly<Record<string, string>>
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  dark: {
    sky: '#111c31',
    skyEdge: '#090f1c',
    grid: '#23324e',
    ink: '#eaf0fa',
    faint: '#9aabc6',
    fire: '#ffe08a',
    sides: ['#5cd0ff', '#ff8a5c', '#8fe388', '#e6a1ff', '#ffd45c', '#c3cde0'],
    hazards: {
      windstorm: '#6fd6c4',
      'electric-storm': '#b79bff',
      'ice-storm': '#a9dcff',
      obfuscation: '#a7b1c4',
      damaging: '#ff7a85',
      toxic: '#b9dd5e',
    },
  },
  light: {
    sky: '#fdfcf8',
    skyEdge: '#f1eee5',
    grid: '#d9d6cb',
    ink: '#18202f',
    faint: '#566176',
    fire: '#9a5b00',
    sides: ['#0968a8', '#bf3f0f', '#23762c', '#8b35b0', '#846300', '#475266'],
    hazards: {
      windstorm: '#0d7f70',
      'electric-storm': '#6b46d1',
      'ice-storm': '#2b79b5',
      obfuscation: '#667085',
      damaging: '#c42b3d',
      toxic: '#5d7c0a',
    },
  },
}

export const sideColor = ({ sides, ink }: Palette, side: number): string => sides[side % sides.length] ?? ink

export const FONT = 'Inter, system-ui, -apple-system, Segoe UI, Helvetica, Arial, sans-serif'
