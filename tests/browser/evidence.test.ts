import { readFileSync } from 'node:fs'
import { seatLog } from '@aerobrake/core'
import { serializeLog } from '@aerobrake/events'
import { receiptOf } from '@aerobrake/replay'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { duel, played, ringedGiant } from './encounters.ts'
import { drop, EMPTY_PAGE, entryOf, reportBrowser, textIn, verdictOf } from './pages.ts'

const browser = await reportBrowser()
afterAll(browser.close)
afterEach(async () => expect(await browser.tidy(), 'errors, alerts and requests').toEqual([]))

const { log } = played(duel())
const text = serializeLog(log)
const last = log.entries.length
const isShot = (event) => event.type === 'rolled' && event.rule === 'gunnery'
const shotEntry = log.entries.find(({ events }) => events.some(isShot))
const shot = shotEntry.events.find(isShot)
const edited = (change) => ({ header: log.header, entries: change(structuredClone(log.entries)) })
const forged = edited((entries) => {
  const roll = entries[shotEntry.n - 1].events.find(isShot)
  roll.faces = [(roll.faces[0] % 20) + 1]
  return entries
})

describe('the audit', () => {
  test('fails a forged die, and leads to it', async () => {
    const page = await browser.open(forged)
    expect(await verdictOf(page)).toBe('Audit failed')
    await page.locator('button.verdict').click()
    await page
      .getByRole('dialog')
      .getByRole('link', { name: `Go to entry ${shotEntry.n}` })
      .click()
    await expect.poll(textIn(page, '.answer')).toContain('Forged:')
  })

  test('fails a log with entries missing, which still opens', async () => {
    const page = await browser.open(edited((entries) => entries.toSpliced(2, 9)))
    expect(await verdictOf(page)).toBe('Audit failed')
    expect(await entryOf(page)).toBe(last - 9)
  })

  test('checks each receipt as it was pasted, and keeps no earlier result', async () => {
    const page = await browser.open(edited((entries) => entries.slice(0, 20)))
    await page.locator('button.verdict').click()
    const good = receiptOf(edited((entries) => entries.slice(0, 10)))
    const receipts = [
      [good, 'The receipt holds'],
      ['nonsense', '"nonsense"'],
      [`“${good}”,`, 'The receipt holds'],
      [`${receiptOf(log)}.`, 'but the log has only 20'],
    ]
    for (const [receipt, answer] of receipts) {
      await page.getByLabel('Check a receipt').fill(receipt)
      await page.keyboard.press('Enter')
      await expect.poll(textIn(page, 'dialog')).toContain(answer)
      expect((await page.locator('dialog').innerText()).includes('holds')).toBe(answer.includes('holds'))
    }
    expect(await verdictOf(page)).toBe('Audit failed')
  })

  test('says on the badge and in the summary that a log cut short is unfinished', async () => {
    const page = await browser.open(edited((entries) => entries.slice(0, 1)))
    expect(await verdictOf(page)).toMatch(/^Unfinished/)
    expect(await page.locator('button.verdict.verified').count()).toBe(0)
    expect(await page.locator('.summary h2').innerText()).toBe('Unfinished: the log stops in round 1.')
  })

  test('gives no comfort for a forged die under a header of other rules', async () => {
    const page = await browser.open({ ...forged, header: { ...log.header, rules: 999 } })
    expect(await verdictOf(page)).toMatch(/^(Not verified|Audit failed)/)
    const honest = await browser.open({ ...log, header: { ...log.header, rules: 999 } })
    expect(await verdictOf(honest)).toBe('Not verified: other rules')
    await honest.locator('button.verdict').click()
    expect(await honest.locator('dialog').innerText()).toContain('Anyone can edit a header')
  })
})

describe('a log opened inside a report that was sent', () => {
  async function withForgery() {
    const page = await browser.open(log, `#roll=${shot.roll}`)
    await verdictOf(page)
    await drop(page, { 'forged.jsonl': serializeLog(forged) })
    await expect.poll(textIn(page, '.title')).toContain('forged.jsonl')
    return page
  }

  test("is named, and keeps the warning about the sender's page", async () => {
    const page = await withForgery()
    await page.locator('button.verdict').click()
    expect(await page.locator('dialog').innerText()).toContain('whoever sent this page could have changed')
  })

  test("has links that never give the page's own roll, and work again once it is dropped", async () => {
    const page = await withForgery()
    await page.getByRole('button', { name: 'Story' }).click()
    const link = page.locator(`.story a[href^="#roll=${shot.roll}&"]`).first()
    const href = await link.evaluate((each) => each.href)
    await link.click()
    expect(await page.getByLabel('Link', { exact: true }).inputValue()).toBe(href)
    expect(page.url()).toBe(href)

    await page.reload()
    expect(await page.getByRole('alert').innerText()).toContain('This link is for another log')
    expect(await page.locator('.inspector').count()).toBe(0)
    await drop(page, { 'renamed.jsonl': serializeLog(forged) })
    await expect.poll(textIn(page, '.answer')).toContain('Forged:')
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  test("does not answer for the page's own log after Back", async () => {
    const page = await withForgery()
    await page.goBack()
    expect(await page.getByRole('alert').innerText()).toContain('the log that came with this page')
    expect(await page.locator('.inspector').count()).toBe(0)
  })
})

describe('the empty page', () => {
  test("takes a dropped log at a link's roll, and then a chosen one afresh", async () => {
    const page = await browser.open(undefined, `#roll=${shot.roll}`)
    await drop(page, { 'duel.jsonl': text })
    expect(await verdictOf(page)).toBe('Verified')
    expect(await page.locator('.inspector h2').innerText()).toBe(`Roll ${shot.roll}`)

    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByLabel('Open a log').click(),
    ])
    const buffer = Buffer.from(serializeLog(played(ringedGiant).as('players').log))
    await chooser.setFiles({ name: 'rings.jsonl', mimeType: 'text/plain', buffer })
    await expect.poll(textIn(page, 'h1')).toBe('The rings of Orrow')
    expect(await verdictOf(page)).toBe('Consistent, partly proven')
    expect(await page.locator('.inspector').count()).toBe(0)
  })

  test('says what is wrong with a bad file, and keeps the log that is open', async () => {
    const page = await browser.open()
    const files = [
      ['empty.jsonl', '', 'It is empty.'],
      ['storm.yaml', readFileSync('examples/storm-run.yaml', 'utf8'), 'It is a scenario'],
      ['ship.json', readFileSync('examples/ships/long-odds.json', 'utf8'), 'It is a Foundry starship'],
      ['log.png', 'pixels', 'It is a picture'],
      ['cut.jsonl', text.slice(0, -20), `cut off after ${last - 1} whole entries`],
      ['tail.jsonl', text.slice(5000), 'It is part of a log'],
      ['report.html', EMPTY_PAGE, 'It is a web page.'],
    ]
    for (const [name, content, reason] of files) {
      await drop(page, { [name]: content })
      await expect.poll(textIn(page, '[role=alert]')).toContain(`${name} could not be opened`)
      expect(await page.getByRole('alert').innerText()).toContain(reason)
    }
    await drop(page, { 'duel.jsonl': text })
    expect(await verdictOf(page)).toBe('Verified')
    expect(await page.getByRole('alert').count()).toBe(0)
    await drop(page, { 'empty.jsonl': '' })
    await page.getByRole('alert').waitFor()
    expect(await page.locator('h1').innerText()).toBe('A duel')
  })

  test('opens the whole part of a log that was half copied, as unfinished', async () => {
    const page = await browser.open()
    await drop(page, { 'cut.jsonl': text.slice(0, -20) })
    await page.getByRole('button', { name: 'Open the part that is whole' }).click()
    expect(await verdictOf(page)).toMatch(/^Unfinished/)
    expect(await entryOf(page)).toBe(last - 1)
  })

  test("checks a side's receipt that is dropped with the whole log", async () => {
    const page = await browser.open()
    await drop(page, { 'duel.jsonl': text, 'mine.txt': `Mine is ${receiptOf(seatLog(log, 'players'))}.` })
    await expect.poll(textIn(page, 'dialog[open]')).toContain('The receipt holds')
    await page.keyboard.press('Escape')
    await expect.poll(() => page.locator('button.verdict:focus').count()).toBe(1)
  })

  const receipt = { 'receipt.txt': `Keep this: ${receiptOf(log)}.\n` }
  const cut = { 'cut.jsonl': serializeLog(edited((entries) => entries.slice(0, 20))) }
  test.each([
    ['with the log', [{ ...receipt, ...cut }]],
    ['before the log', [receipt, cut]],
    ['after the log', [cut, receipt]],
  ])('checks a receipt that is dropped %s', async (_, drops) => {
    const page = await browser.open()
    for (const files of drops) {
      await drop(page, files)
      await page.locator('.toast, .report').first().waitFor()
    }
    await expect.poll(textIn(page, 'dialog[open]')).toContain('but the log has only 20')
    expect(await verdictOf(page)).toBe('Audit failed')
  })
})
