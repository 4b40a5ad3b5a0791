/** Breaks plain text between words to fit the terminal, less a margin. A file or a pipe gets it as one line. */
export function wrap(text: string, margin: number): string[] {
  const width = process.stdout.isTTY ? process.stdout.columns - margin - 1 : 0
  if (width < 20) return [text]
  return (
    text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'gu'))?.map((line) => line.trimEnd()) ?? ['']
  )
}
