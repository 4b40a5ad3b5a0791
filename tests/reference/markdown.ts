const row = (cells) => `| ${cells.join(' | ')} |`

export const table = ([heading, ...rows]) =>
  rows.length > 0 && [row(heading), `|${'---|'.repeat(heading.length)}`, ...rows.map(row)].join('\n')

export const code = (text) => `\`${text}\``

export const blocks = (...parts) => parts.flat(Infinity).filter(Boolean).join('\n\n')

export const anchorOf = (title) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-')
