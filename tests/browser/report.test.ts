import { readFileSync } from 'node:fs'
import { createEncounter } from '@aerobrake/core'
import { serializeLog } from '@aerobrake/events'
import { stateAt } from '@aerobrake/replay'
import { renderMap } from '@aerobrake/viewer'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { duel, eventsIn, longBattle, played, squallLine } from './encounters.ts'
import { entryOf, reportBrowser, textIn, verdictOf } from './pages.ts'

const browser = await reportBrowser()
afterAll(browser.close)
afterEach(async () => expect(await browser.tidy(), 'errors, alerts and requests').toEqual([]))

const encounter = played(duel())
const { log } = encounter
const last = log.entries.length
const isShot = (event) => event.type === 'rolled' && event.rule === 'gunnery'
const shotEntry = log.entries.find(({ events }) => events.some(isShot))
const shot = shotEntry.events.find(isShot)

const card = (page, name) => page.locator('.card', { hasText: name })

describe('a report', () => {
  test('opens at the end, verified, with each ship on the map and its hull on its card', async () => {
    const page = await browser.open(log)
    expect(await verdictOf(page)).toBe('Verified')
    expect(await page.title()).toBe('A duel · Aerobrake report')
    expect(await entryOf(page)).toBe(last)
    await expect.poll(() => page.locator('.sheet .ship').count()).toBe(2)
    expect(await card(page, 'Red Shrike').innerText()).toContain(`${encounter.state.ships.shrike.hull} / 77`)
  })

  test('shows the conditions in force, the layers and the hazards', async () => {
    const ships = squallLine.ships.map((ship) => ({ ...ship, conditions: { lifeSupport: 'glitching' } }))
    const page = await browser.open(createEncounter({ ...squallLine, ships }).log, '#entry=0')
    expect(await card(page, 'Tin Wren').locator('.chips').innerText()).toBe('Life support glitching')
    expect(await card(page, 'Tin Wren').getByRole('img').getAttribute('aria-label')).toBe(
      'Shields: forward 6, port 6, starboard 6, aft 6',
    )
    expect(await page.locator('.side-view svg').getAttribute('aria-label')).toContain(
      'Kestrel: third. Tin Wren: fourth.',
    )
    expect(await page.locator('.sheet .hazard').count()).toBe(3)
    expect(await page.locator('.story .line').innerText()).toBe('The log begins.')
  })

  test('keeps hostile names as text', async () => {
    const name = '</script><img onerror=alert(1) src=x>'
    const page = await browser.open(played(duel(name, `<!--<script>${name}`)).log)
    expect(await verdictOf(page)).toBe('Verified')
    expect(await page.locator('.summary').innerText()).toContain(name)
    await page.locator('.summary a.roll').first().click()
    await page.locator('.inspector').waitFor()
    expect(await page.locator('.card h3').first().innerText()).toBe(name)
    expect(await page.locator('h1').innerText()).toBe(`<!--<script>${name}`)
    expect(await page.locator('.story').innerText()).toContain(name)
    expect(await page.locator('img').count()).toBe(0)
  })

  test('has a policy that allows no connection', async () => {
    const page = await browser.open(log)
    const policy = await page.locator('meta[http-equiv]').getAttribute('content')
    expect(policy).toMatch(/^default-src 'none';/)
    expect(policy).not.toMatch(/unsafe|https?:|\*|'self'|connect-src/)
    expect(
      await page.evaluate(() =>
        fetch('data:,x').then(
          () => 'fetched',
          () => 'refused',
        ),
      ),
    ).toBe('refused')
    expect((await browser.tidy()).join()).toContain('Content Security Policy')
  })

  test('gives its log back, byte for byte', async () => {
    const page = await browser.open(log)
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByLabel('Save the log').click(),
    ])
    expect(readFileSync(await download.path(), 'utf8')).toBe(serializeLog(log))
  })

  test('of a seat shows contacts without their numbers, and is not called verified', async () => {
    const page = await browser.open(encounter.as('players').log)
    expect(await verdictOf(page)).toBe('Consistent, partly proven')
    expect(await page.locator('.title p').innerText()).toContain('As seen by the players')
    expect(await card(page, 'Red Shrike').innerText()).toContain('Its defences have not been scanned.')
    await expect.poll(() => page.locator('.sheet .ship').count()).toBe(2)
    expect(await page.content()).not.toMatch(/"(maxH|h)ull":77\b/)
  })

  test('follows the system to dark colours, and the reader back', async () => {
    const page = await browser.open(log, '', { colorScheme: 'dark' })
    const ground = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)
    await expect.poll(ground).toBe('rgb(7, 11, 20)')
    await page.getByLabel('Use light colours').click()
    await expect.poll(ground).toBe('rgb(236, 233, 224)')
  })

  test('of 100,000 events tells a chapter at a time, and is audited whole', async () => {
    const battle = longBattle()
    const page = await browser.open(battle.log, '#entry=9000')
    expect(await card(page, 'Kestrel').innerText()).toContain(
      `${stateAt(battle.log, 9000).ships.kestrel.hull} / 10000`,
    )
    expect(await page.locator('*').count()).toBeLessThan(2000)
    const firstTold = async () => Number(await page.locator('.story .entry').first().innerText())
    const before = await firstTold()
    const earlier = page.getByRole('button', { name: 'Earlier' })
    await earlier.scrollIntoViewIfNeeded()
    const top = page.getByLabel(`Go to entry ${before}`).last()
    const { y } = await top.boundingBox()
    await earlier.click()
    await expect.poll(firstTold).toBeLessThan(before)
    expect(await entryOf(page), 'Earlier keeps the moment').toBe(9000)
    expect(Math.abs((await top.boundingBox()).y - y), 'and the lines in view').toBeLessThan(2)
    expect(eventsIn(battle.log).length).toBeGreaterThanOrEqual(100_000)
    expect(await verdictOf(page)).toBe('Verified')
  })

  test('can be read while the audit is still running', async () => {
    const page = await browser.open(log)
    await page.addInitScript(() => {
      Worker.prototype.postMessage = () => undefined
    })
    await page.reload()
    await expect.poll(() => page.locator('.sheet .ship').count()).toBe(2)
    expect(await page.locator('button.verdict strong').innerText()).toBe('Checking the dice…')
  })
})

describe('a roll', () => {
  test('is explained on a click, with a link that opens the same answer', async () => {
    const page = await browser.open(log, '#entry=1')
    await page.locator(`.story a[href="#roll=${shot.roll}"]`).first().click()
    await expect.poll(textIn(page, '.inspector h2')).toBe(`Roll ${shot.roll}`)
    expect(await page.locator('.sum .face strong').innerText()).toBe(`${shot.faces[0]}`)
    const answer = await page.locator('.answer').innerText()
    expect(answer).toContain('The faces are proven')
    expect(answer).toContain(`AC ${shot.dc}`)

    const link = await page.getByLabel('Link', { exact: true }).inputValue()
    await page.goto('about:blank')
    await page.goto(link)
    expect(await page.locator('.answer').innerText()).toBe(answer)
    expect(await entryOf(page)).toBe(shotEntry.n)
  })

  test('opens from the keyboard, and gives the focus back', async () => {
    const page = await browser.open(log, '#entry=1')
    await page.locator(`.story a[href="#roll=${shot.roll}"]`).first().press('Enter')
    await expect.poll(textIn(page, ':focus')).toBe(`Roll ${shot.roll}`)
    await page.keyboard.press('Escape')
    await page.locator('.inspector').waitFor({ state: 'detached' })
    expect(await page.locator(':focus').getAttribute('href')).toBe(`#roll=${shot.roll}`)
  })

  test("is reached from a ship's damage", async () => {
    const blow = eventsIn(log).findLast(({ type, ship }) => type === 'damaged' && ship === 'shrike')
    const page = await browser.open(log)
    await card(page, 'Red Shrike').getByRole('link', { name: 'Hull' }).click()
    await page.locator(`.record a[href="#roll=${blow.cause}"]`).first().click()
    await expect.poll(textIn(page, '.inspector h2')).toBe(`Roll ${blow.cause}`)
    await page.getByLabel('Back to: Damage to Red Shrike').click()
    await expect.poll(textIn(page, '.inspector h2')).toBe('Damage to Red Shrike')
    expect(await page.locator('.inspector :focus').getAttribute('href')).toBe(`#roll=${blow.cause}`)
  })

  test('that the log lacks is said to be missing', async () => {
    const page = await browser.open(log, '#roll=99999')
    expect(await page.locator('.answer').innerText()).toContain('no roll 99999')
    expect(await verdictOf(page)).toBe('Verified')
  })
})

describe('the summary', () => {
  const blows = eventsIn(log).filter(({ type }) => type === 'damaged')

  test('opens a report with who won, when, and what each ship dealt', async () => {
    const page = await browser.open(log)
    const { round, outcome, ships } = encounter.state
    expect(await page.locator('.summary h2').innerText()).toMatch(
      new RegExp(`round ${round}.*${outcome.side}`, 'i'),
    )
    for (const { id, name } of Object.values(ships)) {
      const sum = (part) => blows.filter(({ by }) => by === id).reduce((total, blow) => total + blow[part], 0)
      const cells = await page.getByRole('row', { name }).getByRole('cell').allInnerTexts()
      expect(cells.map(Number)).toEqual([sum('shields'), sum('hull'), sum('shields') + sum('hull')])
    }
    const most = Math.max(...blows.map(({ hull, shields }) => hull + shields))
    expect(await page.locator('.worst').innerText()).toContain(`${most} damage`)
  })

  test("of a side's log leads only to rolls that the side saw", async () => {
    const seen = encounter.as('players').log
    const page = await browser.open(seen)
    expect(await page.locator('.summary').innerText()).toContain('only what the side saw')
    const links = await page.locator('.summary a.roll').evaluateAll((all) => all.map(({ hash }) => hash))
    const rolls = eventsIn(seen).flatMap(({ type, roll }) => (type === 'rolled' ? `#roll=${roll}` : []))
    expect(links.length).toBeGreaterThan(0)
    expect(rolls).toEqual(expect.arrayContaining(links))
  })
})

test('renderMap gives an image that a browser loads by itself, whatever the names', async () => {
  const page = await browser.open()
  const svg = renderMap(played(duel('<&"\u0007\ud800')).state, { width: 640, height: 480 })
  const size = await page.evaluate(async (text) => {
    const image = new Image()
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`
    await image.decode()
    return [image.naturalWidth, image.naturalHeight]
  }, svg)
  expect(size).toEqual([640, 480])
})
