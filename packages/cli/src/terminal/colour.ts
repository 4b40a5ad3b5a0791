import picocolors from 'picocolors'

const coloursFor = (stream: NodeJS.WriteStream) =>
  picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb')

/** Colours for standard output. They do nothing unless it is a terminal and NO_COLOR is unset. */
export const colour = coloursFor(process.stdout)

/** The same, for standard error. */
export const errorColour = coloursFor(process.stderr)
