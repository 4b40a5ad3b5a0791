/** An unknown table and a wrong token look the same from outside. */
export class NotFound extends Error {}

/** Other processes kept writing first. Nothing was stored. */
export class Busy extends Error {}

/** The table could not be read or written, and has left memory. A write may or may not have been stored. */
export class Unavailable extends Error {}

/** Hears of a failure that is nobody's bad input. */
export type Report = (error: unknown, table: string | undefined) => void

/** An error's message could quote a log, a seed or a token, so only its kind and place are printed. */
export const printFailure: Report = (error, table) => {
  const isError = error instanceof Error
  const kind = isError ? ('code' in error && String(error.code)) || error.name : typeof error
  const place = isError
    ? (error.stack
        ?.split(error.message)
        .at(-1)
        ?.match(/^\s+(at .*)/m)?.[1] ?? '')
    : ''
  console.error(`aerobrake: ${table ? `table ${table}` : 'the server'} failed: ${kind} ${place}`.trim())
}
