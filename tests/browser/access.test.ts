import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { EXAMPLES, example } from './encounters.ts'
import { drop, entryOf, reportBrowser, slider, verdictOf } from './pages.ts'

const browser = await reportBrowser()
afterAll(browser.close)
afterEach(async () => expect(await browser.tidy(), 'errors, alerts and requests').toEqual([]))

const { log } = example('storm-run.yaml')
const DESK = { viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' }
const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
}

/** What is wrong with the focus, if anything: it must have a ring, and be on top where it is. */
function focusFault() {
  const focused = document.activeElement
  const name = focused.outerHTML.slice(0, 90)
  if (focused === document.body) return 'lost'
  const { outlineStyle, outlineWidth } = getComputedStyle(focused)
  if (outlineStyle === 'none' || Number.parseFloat(outlineWidth) < 2) return `no ring on ${name}`
  const within = focused.closest('.track') ?? focused
  const isOnTop = [...focused.getClientRects()].some(({ x, y, width, height }) =>
    within.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
  )
  return isOnTop ? undefined : `cannot see ${name}`
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key)
    await expect
      .poll(() => page.evaluate(focusFault), { message: key, interval: 20, timeout: 5000 })
      .toBeUndefined()
  }
}

async function tabTo(page, selector, key = 'Tab') {
  await page.locator(selector).first().waitFor()
  for (let presses = 0; presses < 60; presses++) {
    await press(page, key)
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return
  }
  throw new Error(`${key} never reached ${selector}`)
}

describe('the focus is visible after each key', () => {
  test.each(EXAMPLES)('through every entry of %s, from the rolls in it', async (name) => {
    const page = await browser.open(example(name).log, '#entry=0', DESK)
    await tabTo(page, '.story')
    for (let left = Number(await slider(page).getAttribute('max')); left > 0; left--) {
      await press(page, 'ArrowRight')
      if (await page.locator('.now a.roll').count()) await press(page, 'Tab')
    }
  })

  test.each([
    ['a desk', DESK],
    ['a phone', PHONE],
  ])('through the summary, a ship, its rolls and the audit, on %s', async (_, screen) => {
    const page = await browser.open(log, '', screen)
    await verdictOf(page)
    await tabTo(page, 'button.verdict')
    await press(page, 'Enter', 'Tab', 'Escape')
    await tabTo(page, '.summary a.roll')
    await press(page, 'Enter', 'Tab', 'Enter')
    expect(await page.locator('.summary a.roll:focus').count()).toBe(1)
    await press(page, 'Enter', 'ArrowLeft', 'Shift+ArrowLeft', 'Escape')

    if (screen === PHONE) {
      await tabTo(page, '.tabs button:nth-child(3)', 'Shift+Tab')
      await press(page, 'Enter')
    }
    await tabTo(page, '.card a[href^="#ship"]')
    await press(page, 'Enter')
    await tabTo(page, '.record a:not(.roll)')
    await press(page, 'Enter')
    expect(await page.locator('.record a:focus').innerText()).toMatch(/^Round \d+$/)
    await press(page, 'Escape')
    expect(await page.locator('.card a:focus').innerText()).toBe('Hull')
  })

  test('when a notice is dismissed', async () => {
    const page = await browser.open()
    await drop(page, { 'note.txt': 'Hello' })
    await page.getByRole('alert').waitFor()
    await tabTo(page, '.toast button')
    await press(page, 'Enter')
  })
})

test('Tab enters the story at the present moment', async () => {
  const shot = log.entries.findLast(({ events }) => events.some(({ rule }) => rule === 'weapon-damage'))
  const page = await browser.open(log, `#entry=${shot.n}`, DESK)
  await tabTo(page, '.story a')
  expect(await page.locator('.now a:focus').count()).toBe(1)
})

describe('on a phone', () => {
  test.each([
    [390, 844],
    [390, 664],
    [320, 640],
  ])('of %i by %i, the map and the story are on one screen', async (width, height) => {
    const page = await browser.open(log, '#entry=13', { ...PHONE, viewport: { width, height } })
    for (const part of ['.sheet', '.story']) {
      const box = await page.locator(part).boundingBox()
      expect(box.height, part).toBeGreaterThan(120)
      expect(box.y + box.height, part).toBeLessThanOrEqual(height)
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
  })

  test('no button is under 44 pixels, and no text under 12', async () => {
    const page = await browser.open(log, '', PHONE)
    const tooSmall = () =>
      [...document.querySelectorAll('#page *')].flatMap((element) => {
        const { width, height } = element.getBoundingClientRect()
        const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
        const size =
          Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.()?.a ?? 1)
        const isButton = element.matches('button, select, input, .button')
        const isSmall = (isButton && Math.min(width, height) < 44) || (hasText && size < 12)
        return width && isSmall ? element.outerHTML.slice(0, 90) : []
      })
    await verdictOf(page)
    for (const next of [
      '.tabs >> text=Story',
      '.tabs >> text=Ships',
      'text=Hull',
      '.record a.roll',
      'button.verdict',
    ]) {
      expect(await page.evaluate(tooSmall)).toEqual([])
      await page.locator(next).locator('visible=true').first().tap()
    }
    expect(await page.evaluate(tooSmall)).toEqual([])
  })

  test('a finger seeks by a tap or a drag along the timeline, and not by scrolling from it', async () => {
    const page = await browser.open(log, '#entry=13', PHONE)
    const { x, y, width } = await slider(page).boundingBox()
    const session = await page.context().newCDPSession(page)
    async function swipe(across, down) {
      const touch = (type, share) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints:
            type === 'touchEnd' ? [] : [{ x: x + width / 2 + share * across, y: y + 24 + share * down }],
        })
      await touch('touchStart', 0)
      for (let step = 1; step <= 20; step++) await touch('touchMove', step / 20)
      await touch('touchEnd', 1)
    }
    await swipe(10, -120)
    expect(await entryOf(page)).toBe(13)
    await swipe(width / 2, 5)
    await expect.poll(() => entryOf(page)).toBe(log.entries.length)
    await page.touchscreen.tap(x + 2, y + 24)
    await expect.poll(() => entryOf(page)).toBe(0)
  })
})
