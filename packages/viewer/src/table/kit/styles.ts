import { createContext } from 'preact'
import { useContext, useMemo } from 'preact/hooks'

/** The shadow root that a table is drawn in. */
export const Root = createContext<ShadowRoot | undefined>(undefined)

const sheets = new Map<string, CSSStyleSheet>()

function sheetOf(text: string): CSSStyleSheet {
  const known = sheets.get(text)
  if (known) return known
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(text)
  sheets.set(text, sheet)
  return sheet
}

/** Adds style sheets to the table. They are constructed, since a content security policy may refuse a `style` element. */
export function useStyles(...texts: readonly string[]): void {
  const root = useContext(Root)
  useMemo(() => {
    const missing = texts.map(sheetOf).filter((sheet) => !root?.adoptedStyleSheets.includes(sheet))
    if (root && missing.length > 0) root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...missing]
  }, [root])
}
