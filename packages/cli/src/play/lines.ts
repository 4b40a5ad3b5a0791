/** A stream's lines. One longer than `limit` is cut to just over it, so that no sender can fill the memory. */
export async function* linesOf(stream: NodeJS.ReadStream, limit: number): AsyncGenerator<string> {
  let line = ''
  for await (const chunk of stream.setEncoding('utf8')) {
    for (const [index, piece] of String(chunk).split('\n').entries()) {
      if (index > 0) {
        yield line
        line = ''
      }
      line += piece.slice(0, limit + 1 - line.length)
    }
  }
  yield line
}
