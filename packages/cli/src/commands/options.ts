/** What every command takes. */
export interface Printing {
  readonly json?: boolean
}

/** What a command that writes a file takes. */
export interface Writing extends Printing {
  readonly out?: string
  readonly force?: boolean
}

/** What a command that reads a log takes. */
export interface Viewing extends Printing {
  readonly side?: string
}
