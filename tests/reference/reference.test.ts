import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { anchorOf } from './markdown.ts'
import { PAGES } from './pages.ts'

test.each(Object.keys(PAGES))('docs/rules/%s is current: `pnpm generate` rewrites it', async (page) => {
  await expect(PAGES[page]).toMatchFileSnapshot(`../../docs/rules/${page}`)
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
