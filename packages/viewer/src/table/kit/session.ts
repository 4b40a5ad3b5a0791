import type { Rulebook } from '@aerobrake/core'
import type { Command, Log, State } from '@aerobrake/events'
import type { Answer, TableRequest, TableSeat, TableView } from '@aerobrake/table'
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Theme } from '../../map/palette.ts'

/** A seat as it stands, and what any screen may do with it. It is a new object whenever the seat changes. */
export interface Session {
  readonly seat: TableSeat
  readonly state: State
  readonly log: Log
  readonly table: TableView
  readonly rules: Rulebook
  readonly theme: Theme
  /** Never rejects, and shows a refusal as a toast. */
  send(command: Command): Promise<Answer>
  /** As `send`. */
  request(request: TableRequest): Promise<Answer>
  toast(text: string): void
  /** Opens a roll's explanation and proof. */
  explain(roll: number): void
  setTheme(theme: Theme): void
  /** Sets the page's title, if the element owns it. */
  setTitle(title: string): void
}

export const SessionContext = createContext<Session | undefined>(undefined)

export function useSession(): Session {
  const session = useContext(SessionContext)
  if (!session) throw new Error('A screen was drawn outside its table.')
  return session
}
