import { testShip } from '@aerobrake/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { tableBrowser } from './local-table.ts'
import { banner, button } from './served.ts'

let tables
beforeAll(async () => {
  tables = await tableBrowser()
})
afterEach(async () => expect(await tables.tidy()).toEqual([]))
afterAll(() => tables.close())

const weapons = [
  { id: 'laser', arc: 'forward', range: 'medium', damage: '2d4' },
  { id: 'railgun', arc: 'turret', range: 'long', damage: '1d4' },
]
const pilot = { id: 'vey', role: 'pilot', skills: { piloting: 30, gunnery: 30 } }

/** Kestrel is at 0,0 facing north, and an unmanned raider lies 6 hexes ahead. */
const scene = (kestrel, ...others) => ({
  ships: [
    testShip({ weapons, speed: 8, ...kestrel }),
    testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -6 }, crew: [], hull: 900 }),
    ...others,
  ],
})

async function touch(page, ...names) {
  for (const name of names) await button(page, name).tap()
}
const CONFIRM = /^Confirm/
const sent = (page) => () =>
  page.evaluate(() =>
    encounter.log.entries.map(({ command }) => command).filter(({ by }) => Array.isArray(by)),
  )

test('a chief mate and a magic officer act by touch, and the open actions stay folded', async () => {
  const crew = [
    { id: 'hask', role: 'chief-mate', skills: { athletics: 30 }, ranks: { athletics: 1, piloting: 1 } },
    { id: 'ulune', role: 'magic-officer', skills: { mysticism: 30 }, ranks: { mysticism: 1 } },
    { id: 'tull', role: 'engineer' },
  ]
  const page = await tables.open(scene({ crew }), ['kestrel/hask', 'kestrel/ulune'])
  await page.getByText(/^Open actions/).waitFor()
  expect(await page.getByRole('button', { name: 'Feign disaster' }).count()).toBe(0)
  await touch(page, 'Maintenance panel access', CONFIRM)
  await expect.poll(banner(page)).toContain('Your turn, Ulune')
  await touch(page, 'Eldritch shot', /^Railgun/, CONFIRM)
  await expect.poll(sent(page)).toMatchObject([
    { type: 'maintenance-panel-access', crew: 'hask' },
    { type: 'eldritch-shot', crew: 'ulune', weapon: 'railgun' },
  ])
})

test('a gunner picks a rock by touching near it', async () => {
  const hazards = [{ id: 'rubble', kind: 'asteroid', region: { hexes: ['0,-2', '4,-7', '-5,-1'] } }]
  const crew = [{ id: 'bram', role: 'gunner', skills: { gunnery: 30 } }]
  const scenario = { ...scene({ crew, weapons: weapons.slice(1), orders: { glide: false } }), hazards }
  const page = await tables.open(scenario, ['kestrel/bram'])
  await expect.poll(banner(page)).toContain('Gunnery')
  await touch(page, 'Shoot obstacle')
  await expect.poll(() => page.locator('.target').count()).toBe(3)
  const rings = await page
    .locator('.target circle')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))
  const [eastmost] = rings.toSorted((a, b) => b.x - a.x)
  await page.touchscreen.tap(eastmost.x + eastmost.width / 2, eastmost.bottom + 12)
  await touch(page, CONFIRM)
  await expect.poll(sent(page)).toMatchObject([{ type: 'shoot-obstacle', hex: { q: 4, r: -7 } }])
})

test('the table waits for a pilot in a bay, who launches', async () => {
  const needle = { ...testShip({ id: 'needle', size: 'tiny', crew: [pilot] }), carriedBy: 'kestrel' }
  const { position, facing, ...stowed } = needle
  const carrier = { size: 'large', bays: { launchTubes: 1 }, crew: [] }
  const page = await tables.open(scene(carrier, stowed), ['needle/vey'])
  await page.getByText('Inside Kestrel').waitFor()
  await touch(page, 'Launch', CONFIRM)
  await button(page, 'Fly').waitFor()
  expect(await page.evaluate(() => [encounter.state.round, encounter.state.ships.needle.unplaced])).toEqual([
    1,
    undefined,
  ])
})

test('after ramming speed, the move on offer rams', async () => {
  const page = await tables.open(scene({ crew: [pilot], hull: 900 }), ['kestrel/vey'])
  await touch(page, 'Ramming speed', CONFIRM, 'Fly')
  await page.getByText("This move goes through your target's hex.").waitFor()
  await touch(page, CONFIRM)
  await expect.poll(() => page.evaluate(() => encounter.state.ships.raider.hull)).toBeLessThan(900)
})
