import { readdirSync, readFileSync } from 'node:fs'
import { createEncounter } from '@aerobrake/core'
import { shipName } from '@aerobrake/events'
import { readScenario } from '@aerobrake/scenario'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { duel, played } from './encounters.ts'
import { reportBrowser } from './pages.ts'

const browser = await reportBrowser()
afterAll(browser.close)
afterEach(async () => expect(await browser.tidy(), 'errors, alerts and requests').toEqual([]))

const EXAMPLES = readdirSync('examples').flatMap((file) => file.match(/^(.*)\.yaml$/)?.[1] ?? [])
const example = (name) =>
  played(readScenario(readFileSync(`examples/${name}.yaml`, 'utf8')).scenario, 'report', 20)

const DESK = { viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' }
const PHONE = {
  viewport: { width: 390, height: 700 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
}

async function open(log, entry, options = DESK) {
  const page = await browser.open(log, `#entry=${entry}`, options)
  await page.locator('.sheet svg').waitFor()
  return page
}

const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))

/** A phone may have the cards behind a tab, so this does not wait to see the button. */
const follow = (page, name) =>
  page.locator('.card h3').getByText(name, { exact: true }).dispatchEvent('click')

/** The page's pixel at the middle of each ship. */
async function shipsOn(page) {
  await settled(page)
  return page.locator('.sheet .ship > g').evaluateAll((ships) =>
    ships.map((ship) => {
      const { e: x, f: y } = ship.getScreenCTM()
      return { x, y }
    }),
  )
}
const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) })
const shifted = (ships, x, y) => ships.map((ship) => near({ x: ship.x + x, y: ship.y + y }))
const scaled = (ships, { x, y }, by) =>
  ships.map((ship) => near({ x: x + (ship.x - x) * by, y: y + (ship.y - y) * by }))

async function middleOf(page) {
  const { x, y, width, height } = await page.locator('.sheet').boundingBox()
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }
}

async function drag(page, by) {
  const { x, y } = await middleOf(page)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + by, y, { steps: 4 })
  await page.mouse.up()
}

/** Puts fingers down one by one, and moves them together to where they end. */
async function touch(page, ...strokes) {
  const session = await page.context().newCDPSession(page)
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  const at = (share) =>
    strokes.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }))
  for (const { id } of at(0)) await send('touchStart', at(0).slice(0, id + 1))
  for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', at(share))
  await send('touchEnd', [])
}

/** Runs in the page: steps from the first moment to the last, and lists what is wrong with the followed ship at each. */
async function faultsWhileFollowing({ name, joinsLate }) {
  const one = (selector) => document.querySelector(selector)
  const boxOf = (element) => element.getBoundingClientRect()
  const within = (element, selector) => {
    const [inner, outer] = [boxOf(element), boxOf(one(selector))]
    const margins = [
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ]
    return inner.width > 0 && Math.min(...margins) > -1
  }
  const isOnTop = (element, group) => {
    const { x, y, width, height } = boxOf(element)
    return group.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  }
  function fault() {
    const [ship, label] = [one('[data-followed]'), one('[data-followed-name]')]
    if (!label || !within(label, '.sheet') || !isOnTop(label, label.parentNode)) return 'its name is not seen'
    if (one('.sheet desc').textContent.includes(`${name}: not on the map`))
      return label.textContent.startsWith(`${name} is `) ? undefined : 'its absence is not explained'
    if (label.textContent !== name) return 'it has another name'
    if (!ship || !within(ship, '.sheet') || !isOnTop(ship, ship)) return 'it is not seen'
    const beside = one('.side-view .followed text')
    if (one('.side-view') && !(beside?.textContent === name && within(beside, '.side-view')))
      return 'it is not named in the side view'
  }
  const slider = one('input[type=range]')
  const faults = []
  let moments = 0
  let joined = !joinsLate
  for (let at = 0; at <= Number(slider.max); at++) {
    slider.value = at
    slider.dispatchEvent(new Event('input', { bubbles: true }))
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
    if (Number(slider.value) === at) moments++
    joined ||= one('.sheet desc').textContent.includes(`${name}: `)
    if (joined && fault()) faults.push(`${name} at ${at}: ${fault()}`)
  }
  return { faults, moments, joined }
}

describe.each(EXAMPLES)('at every entry of %s', (name) => {
  const encounter = example(name)
  const ships = Object.values(encounter.state.ships)
  test.each([
    ["the host's log on a desk", encounter.log, DESK],
    ["a side's log on a phone", encounter.as(ships[0].side).log, PHONE],
  ])('each followed ship is visible and named, in %s', { timeout: 600_000 }, async (_, log, options) => {
    const page = await open(log, 0, options)
    for (const ship of ships) {
      const name = shipName(encounter.state, ship.id)
      await follow(page, name)
      const { faults, moments, joined } = await page.evaluate(faultsWhileFollowing, {
        name,
        joinsLate: ship.stats.drone,
      })
      expect({ faults, joined }).toEqual({ faults: [], joined: true })
      expect(moments).toBeGreaterThan(log.entries.length)
    }
  })
})

const { log } = played(duel())

describe('the view', () => {
  test('zooms by the wheel about the pointer', async () => {
    const page = await open(log, 0)
    const before = await shipsOn(page)
    const middle = await middleOf(page)
    const pointer = { x: middle.x + 90, y: middle.y - 30 }
    await page.mouse.move(pointer.x, pointer.y)
    // 500 pixels of wheel halve the scale.
    await page.mouse.wheel(0, 500)
    await expect.poll(() => shipsOn(page)).toEqual(scaled(before, pointer, 0.5))
  })

  test('zooms by a pinch about the fingers, and moves with both', async () => {
    const page = await open(log, 0, PHONE)
    const before = await shipsOn(page)
    const { x, y } = await middleOf(page)
    const from = (across) => ({ x: x + across, y: y + 20 })
    await touch(page, [from(-60), from(-40)], [from(140), from(120)])
    const pinched = await shipsOn(page)
    expect(pinched).toEqual(scaled(before, from(40), 0.8))
    await touch(page, [from(-40), from(20)], [from(40), from(100)])
    expect(await shipsOn(page)).toEqual(shifted(pinched, 60, 0))
  })

  test('leaves one finger to scroll the page, even when zoomed in', async () => {
    const page = await open(log, 0, PHONE)
    await page.evaluate(() => document.body.style.setProperty('padding-bottom', '600px'))
    await page.getByLabel('Zoom in').tap()
    await settled(page)
    const picture = await page.locator('.sheet').innerHTML()
    const { x, y } = await middleOf(page)
    await touch(page, [
      { x, y },
      { x, y: y - 100 },
    ])
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50)
    expect(await page.locator('.sheet').innerHTML()).toBe(picture)
  })

  test('is dragged, and framed again', async () => {
    const page = await open(log, 0)
    const before = await shipsOn(page)
    await drag(page, 60)
    expect(await shipsOn(page)).toEqual(shifted(before, 60, 0))
    await page.getByLabel('Frame the fight').click()
    expect(await shipsOn(page)).toEqual(before)
  })

  test('pans and zooms by keyboard, with a ring, and leaves the timeline where it was', async () => {
    const page = await open(log, 0)
    const before = await shipsOn(page)
    await page.getByLabel('Zoom in').focus()
    await page.keyboard.press('Shift+Tab')
    const ring = await page.locator('.sheet').evaluate((sheet) => getComputedStyle(sheet, '::after').outline)
    expect(ring).toMatch(/solid 3px/)
    await page.keyboard.press('ArrowRight')
    expect(await shipsOn(page)).toEqual(shifted(before, -60, 0))
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowDown']) await page.keyboard.press(key)
    expect(await shipsOn(page)).toEqual(shifted(before, 60, 0))
    for (const key of ['0', '-']) await page.keyboard.press(key)
    const { x, y } = await middleOf(page)
    // The view's middle is that of the part below the 44-pixel caption.
    expect(await shipsOn(page)).toEqual(scaled(before, { x, y: y + 22 }, 1 / 1.6))
    await page.keyboard.press('+')
    expect(await shipsOn(page)).toEqual(shifted(before, 0, 0))
    expect(await page.getByRole('slider').inputValue()).toBe('0')
  })

  test('follows through a zoom and a slip of the hand, and stops at a real drag', async () => {
    const page = await open(log, 0)
    await follow(page, 'Kestrel')
    await drag(page, 5)
    await page.mouse.wheel(0, -900)
    await expect.poll(() => page.locator('.sheet .pointer').count()).toBe(1)
    expect(await page.locator('[data-followed]').count()).toBe(1)
    await drag(page, 80)
    await expect.poll(() => page.locator('[data-followed]').count()).toBe(0)
  })
})

describe.each([
  ['a move', ({ type, hexes }) => type === 'moved' && hexes.length > 0, '.ship > g', 'transform'],
  ['a shot', ({ rule }) => rule === 'gunnery', '.hit path, .miss path', 'd'],
])('%s', (_, fits, selector, attribute) => {
  const { n } = log.entries.find(({ events }) => events.some(fits))

  /** Each different way in which it is drawn, in the second after the step to it. */
  async function drawings(reducedMotion) {
    const page = await browser.open(log, `#entry=${n - 1}`, { ...DESK, reducedMotion })
    await page.clock.install()
    await page.reload()
    await page.locator('.sheet svg').waitFor()
    await page.clock.pauseAt(Date.now() + 60_000)
    const caption = await page.getByRole('slider').inputValue()
    await page.keyboard.press('ArrowRight')
    await expect.poll(() => page.getByRole('slider').inputValue()).not.toBe(caption)
    const seen = new Set()
    for (let tenth = 0; tenth < 10; tenth++) {
      const parts = page.locator('.sheet').locator(selector)
      seen.add(
        await parts.evaluateAll((all, name) => all.map((each) => each.getAttribute(name)).join(), attribute),
      )
      await page.clock.runFor(100)
    }
    return [...seen]
  }

  test('plays out, unless reduced motion is asked for, and ends the same', async () => {
    const [moving, still] = [await drawings('no-preference'), await drawings('reduce')]
    expect(moving.length).toBeGreaterThan(3)
    expect(still).toEqual([moving.at(-1)])
  })
})

describe('in moon-hunt', () => {
  const hunt = example('moon-hunt')
  const entryWhere = (fits) =>
    hunt.log.entries.find(({ events }) => events.some(({ effect }) => effect && fits(effect))).n
  const hides = entryWhere(({ kind }) => kind === 'hidden')
  const wordsOf = async (page) => ({
    map: await page.locator('.sheet').textContent(),
    card: await page.locator('.card', { hasText: 'False Dawn' }).textContent(),
  })

  test('a ship is hidden behind a named body, until it is found', async () => {
    const hidden = await wordsOf(await open(hunt.log, hides))
    expect(hidden.map).toContain('hidden')
    expect(hidden.card).toMatch(/In cover behind (Ombrel|Cask|Tithe|Mote)/)
    const found = await wordsOf(
      await open(
        hunt.log,
        entryWhere(({ foundBy }) => foundBy?.length),
      ),
    )
    expect(found.map + found.card).not.toMatch(/hidden/i)
    expect(found.card).toContain('Found by the players')
  })

  test("the hunter's card for a hidden ship says so", async () => {
    const page = await open(hunt.as('players').log, hides)
    expect(await page.locator('.card .standing', { hasText: /hidden|map/ }).textContent()).toBe('hidden')
  })
})

describe("glass-desert's legend", () => {
  const desert = createEncounter(
    readScenario(readFileSync('examples/glass-desert.yaml', 'utf8')).scenario,
  ).log
  const HAZARDS = [
    'moderate windstorm, everywhere',
    'light electric storm, throughout fourth and lowest layers',
    'moderate electric storm, throughout second and third layers',
    'severe electric storm, throughout highest layer',
    'damaging air, throughout highest layer',
    'damaging air, outlined, in all layers',
    'light obfuscation, everywhere',
    'toxic air, everywhere',
  ]
  const hazardsIn = (page) => page.locator('.map-key ul').first().locator('li').allInnerTexts()

  test('opens from its count of what is left out, and closes with Escape', async () => {
    const page = await open(desert, 0)
    await page.getByRole('button', { name: /^\+\d more$/ }).click()
    expect(await hazardsIn(page)).toEqual(HAZARDS)
    await page.keyboard.press('Escape')
    await page.locator('.map-key').waitFor({ state: 'detached' })
    expect(await page.locator(':focus').innerText()).toBe('Key')
  })

  test('is whole on a phone, where no text is under 12 pixels and no button under 44', async () => {
    const page = await open(desert, 0, PHONE)
    await page.getByRole('button', { name: 'Key', exact: true }).tap()
    expect(await hazardsIn(page)).toEqual(HAZARDS)
    const overflow = await page.locator('.map-key').evaluate((key) => key.scrollWidth - key.clientWidth)
    expect(overflow).toBe(0)
    await page.getByText('Ships', { exact: true }).locator('visible=true').first().tap()
    const sizes = await page
      .locator(':is(.battle, .cards) *')
      .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)))
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12)
    const sides = await page
      .locator(':is(.battle, .cards) :is(button, a):visible')
      .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]))
    expect(sides.length).toBeGreaterThanOrEqual(12)
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44)
  })
})
