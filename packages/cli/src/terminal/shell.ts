/** An argument that names a file. */
interface Path {
  readonly path: string
}

const PLAIN = /^(--[a-z]+|[\w./][\w./:+-]*)$/
/** PowerShell reads `007`, `1e3` and `2kb` as numbers. */
const NUMBER_LIKE = /^(?![1-9]\d{0,8}$)(0x[\da-f]+|[\d.]+(e[+-]?\d+)?)[a-z]{0,3}$/i
/** What some shell acts on even between double quotes. */
const ACTIVE = /["“”„$`\\%!]/

const forPosix = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`
const forPowerShell = (word: string): string => `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`
/** A percent sign can be escaped only outside the quotes, and backslashes are doubled only before a quote. */
const forCmd = (word: string): string =>
  word
    .split('%')
    .map((piece) => `"${piece.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`)
    .join('^%')

/**
 * An `aerobrake` command to paste. It is written so that cmd.exe, PowerShell and POSIX shells all read it alike.
 * Where a word allows no such form, it is written for the platform's own shells.
 */
export function commandLine(args: readonly (string | Path)[], platform: string = process.platform): string {
  const isWindows = platform === 'win32'
  const words = args.map((arg) => {
    if (typeof arg === 'string') return arg
    // Windows takes forward slashes too, and no shell treats them as escapes.
    const path = isWindows ? arg.path.replaceAll('\\', '/') : arg.path
    return path.startsWith('-') ? `./${path}` : path
  })
  const written = (quote: (word: string) => string) =>
    ['aerobrake', ...words]
      .map((word) => {
        if (PLAIN.test(word) && !NUMBER_LIKE.test(word)) return word
        return ACTIVE.test(word) ? quote(word) : `"${word}"`
      })
      .join(' ')
  if (!isWindows || !words.some((word) => ACTIVE.test(word))) return written(forPosix)
  return `${written(forPowerShell)} (in PowerShell), or ${written(forCmd)} (in cmd.exe)`
}
