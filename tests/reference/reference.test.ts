import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { anchorOf } from './markdown.ts'
import { PAGES } from './pages.ts'

test.each(Object.keys(PAGES))('docs/rules/%s is current: `pnpm generate` rewrites it', async (page) => {
  await expect(PAGES[page]).toMatchFileSnapshot(`../../docs/rules/${page}`)
})

test.each([
  ['planets.md', '| small-gas-giant | 19.5% | 0.75% |'],
  ['planets.md', '| medium-gas-giant | 52.5% | 13.75% |'],
  ['planets.md', '| large-gas-giant | 88.75% | 52.5% |'],
  ['planets.md', '4 minutes for Size 6 and acceleration 10'],
  ['atmosphere.md', '3 x 1.5 x 3, which rounds down to 13'],
])('%s works out %s', (page, figures) => {
  expect(PAGES[page]).toContain(figures)
})

test('docs/rules holds nothing else', () => {
  expect(readdirSync('docs/rules').sort()).toEqual(Object.keys(PAGES).sort())
})

test('every link in the docs leads to a file, and to a heading in it', () => {
  const pages = [
    'README.md',
    'CHANGELOG.md',
    ...readdirSync('docs', { recursive: true }).map((file) => join('docs', file)),
  ]
  const headings = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) => anchorOf(title))
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(
        ([link, path, anchor]) => {
          const file = path ? join(dirname(page), path) : page
          return existsSync(file) && (!anchor || headings(file).includes(anchor)) ? [] : `${page}: ${link}`
        },
      ),
    )
  expect(broken).toEqual([])
})
