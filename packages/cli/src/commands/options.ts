/** The options of every command. */
export interface PrintOptions {
  readonly json?: boolean
}

/** The options of a command that writes a file. */
export interface WriteOptions extends PrintOptions {
  readonly out?: string
  readonly force?: boolean
}

/** The options of a command that reads a log. */
export interface ViewOptions extends PrintOptions {
  readonly side?: string
}
