import { once } from 'node:events'
import { createServer } from 'node:http'
import { testShip } from 'aerobrake/testing'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { launchChromium } from './chromium.ts'

const crew = [
  { id: 'vey', role: 'pilot', skills: { piloting: 12 } },
  { id: 'bram', role: 'gunner', skills: { gunnery: 9 } },
]
const weapons = [{ id: 'cannon', arc: 'turret', range: 'long', damage: '8d6' }]
const scenario = {
  atmosphere: { hazards: [{ kind: 'electric-storm', severity: 'light' }] },
  ships: [
    testShip({ crew, weapons }),
    testShip({ id: 'hulk', side: 'raiders', position: { q: 0, r: -3 }, hull: 500, crew: [] }),
  ],
}

/** The pilot's phone, the gunner's and the GM's screen, at one table. */
const APP = `
import { createEncounter } from './dist/library/index.js'
import { hostTable } from './dist/library/table.js'

const encounter = createEncounter(${JSON.stringify(scenario)}, { seed: 'felt', dice: 'table' })
const gm = hostTable(encounter, { autopilot: ['raiders'] })
const seats = { gm, vey: gm.as('players', { crew: ['kestrel/vey'] }), bram: gm.as('players', { crew: ['kestrel/bram'] }) }
for (const [id, seat] of Object.entries(seats))
  document.body.append(Object.assign(document.createElement('aerobrake-table'), { id, seat }))
Object.assign(globalThis, { encounter, seats })
`

async function openTable() {
  const { outputFiles } = await build({
    stdin: { contents: APP, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  })
  const server = createServer((request, response) => {
    const isApp = request.url === '/app.js'
    response.writeHead(200, { 'content-type': `text/${isApp ? 'javascript' : 'html'}; charset=utf-8` })
    response.end(
      isApp ? outputFiles[0].text : '<!doctype html><body><script type="module" src="/app.js"></script>',
    )
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const browser = await launchChromium()
  onTestFinished(() => browser.close().then(() => void server.close()))
  const page = await browser.newPage({ viewport: { width: 376, height: 640 }, reducedMotion: 'reduce' })
  await page.clock.install()
  await page.goto(`http://127.0.0.1:${server.address().port}/`)
  return page
}

test('a round is played with real dice: a mended slip, a d%, and a total that the GM enters', async () => {
  const page = await openTable()
  const diceOf = (id: string) => page.locator(`#${id}`).getByLabel('Dice', { exact: true })
  const says = (id: string, text: string) => expect.poll(() => diceOf(id).innerText()).toContain(text)
  async function touch(id: string, ...names: string[]) {
    await diceOf(id).and(page.locator('[aria-busy="false"]')).waitFor()
    for (const name of names) await diceOf(id).getByRole('button', { name, exact: true }).click()
  }
  const send = (id: string, command: object) =>
    page.evaluate(([id, command]) => globalThis.seats[id].dispatch(command), [id, command])

  await says('vey', 'Roll 1d20 for helm order')
  await says('vey', '+12 is added')
  await says('bram', "Kestrel's pilot Vey is rolling 1d20 for helm order")
  expect(await diceOf('bram').getByRole('button').count()).toBe(0)
  await touch('vey')
  // However slow the machine is, the slip is mended before it would be sent.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000))
  for (const name of ['3', '13'])
    await diceOf('vey').getByRole('button', { name, exact: true }).dispatchEvent('click')
  await page.clock.resume()

  await expect.poll(() => page.evaluate(() => globalThis.encounter.state.turn)).toBe('kestrel')
  await send('vey', { type: 'fly', ship: 'kestrel', path: '' })
  await says('bram', 'Roll d% for lightning strike')
  await touch('bram', '0', '0', 'Send')

  await expect.poll(() => page.evaluate(() => globalThis.encounter.state.phase)).toBe('gunnery')
  await send('bram', { type: 'shoot', ship: 'kestrel', weapon: 'cannon', target: 'hulk' })
  await says('vey', 'Declared: Bram’s shoot')
  await touch('bram', '19')
  await says('gm', 'Roll 8d6 for weapon damage')
  await says('vey', "Kestrel's gunner Bram is rolling 8d6")
  await touch('gm', '9', '9')
  expect(await diceOf('gm').getByRole('button', { name: '8 to 48' }).isDisabled()).toBe(true)
  await touch('gm', 'Delete a digit', 'Delete a digit', '2', '7', 'Send')

  await says('vey', 'Roll 1d20 for helm order')
  await touch('vey', 'Roll for me')
  await expect.poll(() => page.evaluate(() => globalThis.encounter.state.turn)).toBe('kestrel')
  const rolls = await page.evaluate(() =>
    globalThis.encounter.log.entries
      .flatMap(({ events }) => events)
      .filter(({ type, ship }) => type === 'rolled' && ship === 'kestrel'),
  )
  expect(rolls).toMatchObject([
    { rule: 'helm-order', faces: [13], entered: [0] },
    { rule: 'lightning-strike', faces: [100], entered: [0] },
    { rule: 'gunnery', faces: [19], entered: [0] },
    { rule: 'weapon-damage', faces: [27], summed: 8 },
    { rule: 'helm-order' },
  ])
  expect(rolls.at(-1).entered).toBeUndefined()
})
