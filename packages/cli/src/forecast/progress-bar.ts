const WIDTH = 30
const CLEAR_LINE = '\r\x1b[K'

/** Shows how many battles are done, on a terminal. On any other stream it writes nothing. */
export function progressBar(
  stream: { readonly isTTY?: boolean; write(text: string): unknown },
  total: number,
) {
  const show = (text: string): void => {
    if (stream.isTTY && process.env.TERM !== 'dumb') stream.write(CLEAR_LINE + text)
  }
  let done = 0
  return {
    advance(battles: number): void {
      done += battles
      show(`${'█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░')} ${done}/${total} battles`)
    },
    clear: (): void => show(''),
  }
}
