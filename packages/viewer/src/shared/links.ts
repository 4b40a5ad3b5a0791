import { createContext } from 'preact'

/** What makes an anchor open a roll's explanation or a ship's record. */
export interface Links {
  roll(roll: number): { readonly href?: string; readonly onClick?: (event: Event) => void }
  /** Left out where ships have no record to open. */
  ship?(id: string): { readonly href: string }
}

export const Links = createContext<Links>({ roll: (roll) => ({ href: `#roll=${roll}` }) })
