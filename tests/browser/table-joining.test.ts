import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { banner, button, joinAs, servedTables } from './served.ts'

const table = servedTables()
const headline = (page) => () => page.getByRole('heading', { level: 1 }).innerText()

test('a player downloads under 250 kB, with no part of the GM’s screen', async () => {
  const { join, device, open } = await table()
  const phone = await device()
  const paths = new Set()
  phone.on('request', (request) => paths.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')))
  const page = await open(join, phone)
  await joinAs(page, 'Tull')
  await button(page, /^Divert/).waitFor()

  const files = [...paths].filter((path) => !path.startsWith('/encounters/'))
  const texts = files.map((path) => readFileSync(`dist/page${path}`, 'utf8'))
  expect(files.filter((path) => path.endsWith('.js')).length).toBeGreaterThan(0)
  expect(texts.reduce((bytes, text) => bytes + gzipSync(text).length, 0)).toBeLessThan(250_000)
  // Words from the GM's screen, the YAML reader and the QR encoder.
  for (const words of ['Bring in a ship', 'tag:yaml.org', 'Data too long'])
    expect(
      texts.some((text) => text.includes(words)),
      words,
    ).toBe(false)
})

test('a page sends its commands by WebSocket', async () => {
  const { join, device, open } = await table()
  const page = await open(join, await device())
  const [sent, received] = [[], []]
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => sent.push(payload))
    socket.on('framereceived', ({ payload }) => received.push(payload))
  })
  await joinAs(page, 'Tull')
  await expect.poll(() => received.join()).toContain('"crew":["kestrel/tull"]')
  await button(page, 'Pass').click()
  await expect.poll(() => sent.map((post) => JSON.parse(JSON.parse(post).body).type)).toContain('pass')
})

test('each tab keeps its own character, and a closed one is offered back', async () => {
  const { join, device, open, gm } = await table()
  const phone = await device()
  const first = await open(join, phone)
  await joinAs(first, 'Tull')
  const second = await open(join, phone)
  await joinAs(second, 'Ansa')
  expect(first.url()).not.toBe(join)
  await first.reload()
  await expect.poll(banner(first)).toContain('Tull')
  expect(await banner(second)()).toContain('Your turn, Ansa')

  await first.close()
  const again = await open(join, phone)
  await again.getByRole('link', { name: 'Carry on as Tull' }).click()
  await expect.poll(banner(again)).toContain('Your turn, Tull')

  await gm.request({ type: 'free', crew: 'kestrel/tull' })
  await button(again, /^Tull.*Free/).waitFor()
  expect(await again.getByRole('link').allInnerTexts()).toEqual(['Carry on as Ansa'])
})

test('a player who loses a race for a character is told, and keeps the rest of their pick', async () => {
  const { join, open, gm } = await table()
  const [slow, quick] = await Promise.all([open(join), open(join)])
  await button(slow, /^Vey/).click()
  await button(slow, /^Bram/).click()
  await joinAs(quick, 'Vey')
  await expect.poll(() => slow.getByRole('alert').innerText()).toBe('Another player has just taken Vey.')
  expect(await button(slow, /^Vey.*Taken/).isDisabled()).toBe(true)
  await button(slow, 'Play as Bram').click()
  await expect.poll(() => gm.table.seating.taken.toSorted()).toEqual(['kestrel/bram', 'kestrel/vey'])
})

test('the page says what is wrong with a link, and waits for a server that does not answer', async () => {
  const { join, room, device, open, gm } = await table()
  const phone = await device()
  await phone.route('**/encounters/**', (route) => route.abort())
  const early = await open(room, phone)
  const page = await open(join.split('#')[0])
  await expect.poll(headline(page)).toBe('You need a link to join')
  await page.goto(join.split('&')[0])
  await expect.poll(headline(page)).toBe('This link is incomplete')
  await expect.poll(headline(early)).toBe('The table is not answering yet')
  await phone.unrouteAll()
  await expect.poll(banner(early)).toContain('Round 1')

  await gm.request({ type: 'revoke', side: 'players' })
  await page.goto(join)
  await expect.poll(headline(page)).toBe('This link no longer works')
})

test('the room has no controls and no code, and shows who is awaited and how it ended', async () => {
  const { room, device, open, gm } = await table()
  const page = await open(room, await device({ viewport: { width: 1920, height: 1080 } }))
  await expect.poll(banner(page)).toContain('Waiting for Ansa and Tull')
  await gm.dispatch({ type: 'divert', ship: 'kestrel', to: 'engines' })
  await page.getByRole('log').getByText('Tull diverts').waitFor()
  await gm.dispatch({ type: 'set-ship', ship: 'raider', hull: 0, reason: 'A test' })
  await gm.dispatch({ type: 'wait', rounds: 1 })
  await expect.poll(banner(page)).toContain('Victory')
  expect(await page.locator('button, input, a[href], .gm-code').count()).toBe(0)
  expect(page.url()).toBe(room)
})
