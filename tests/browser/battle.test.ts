import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseLog } from '@aerobrake/events'
import { audit, seatLog } from 'aerobrake/replay'
import { expect, onTestFinished, test } from 'vitest'
import { serve } from '../cli/serving.ts'
import { launchChromium } from './chromium.ts'

/** Plain HTTP by any name but the machine's own is no secure context, as on a home network. */
const HOST = 'table.test'
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
const CREW = ['Ansa', 'Vey', 'Tull', 'Oku', 'Bram']

/** Somebody's phone, which counts their touches. */
async function phone(browser, link, faults) {
  const context = await browser.newContext(PHONE)
  const page = await context.newPage()
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('request', (request) => /token/.test(new URL(request.url()).search) && faults.push(request.url()))
  page.on('websocket', (socket) => /token|bearer/.test(socket.url()) && faults.push(socket.url()))
  await page.goto(link.replace('127.0.0.1', HOST))
  const button = (name) => page.getByRole('button', { name, exact: true }).first()
  const self = {
    context,
    page,
    touches: 0,
    button,
    async touch(name, options) {
      await (name.tap ? name : button(name)).tap(options)
      self.touches++
    },
    turn: () => page.getByRole('status', { name: 'Turn' }).innerText(),
    async save(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).tap()])
      return readFileSync(await download.path(), 'utf8')
    },
  }
  return self
}

/** Takes an action if it is on offer, with any choices, and otherwise passes. */
async function act({ page, button, touch }, action, ...choices) {
  await page.getByRole('region', { name: 'Console' }).getByRole('button', { name: 'Pass' }).waitFor()
  if (!action || !(await button(action).isVisible())) return touch('Pass')
  for (const name of [action, ...choices, /^Confirm/]) await touch(name)
}

async function move({ page, button, touch }) {
  if (!(await button('Fly').isVisible())) return touch('Pass')
  const map = page.getByRole('application')
  const { width, height } = await map.boundingBox()
  await touch(map, { position: { x: width / 2, y: height / 2 } })
  await touch(page.getByRole('button', { name: /^Face /, disabled: false }).last())
  await touch(/^Confirm/)
}

const STATIONS = {
  Ansa: (player, turn) => act(player, turn.includes('Gunnery') && 'Encourage'),
  Tull: (player) => act(player, 'Divert', 'To weapons'),
  Oku: (player) => act(player, 'Scan'),
  Bram: (player) => act(player, 'Shoot'),
  Vey: move,
}

test('a GM and five players fight a whole battle by touch, through bad luck', {
  timeout: 600_000,
}, async () => {
  const folder = mkdtempSync(join(tmpdir(), 'aerobrake-battle-'))
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }))
  let server = await serve(
    folder,
    `${resolve('examples/storm-run.yaml')} --autopilot raiders --port 0 --dir .`,
  )
  const [gmLink, joinLink] = server.output.stdout.match(/http\S+#\S+/g)
  const stored = () => parseLog(readFileSync(join(folder, 'storm-run.jsonl'), 'utf8').replace(/[^\n]*$/, ''))
  const sentBy = (name) =>
    stored().entries.filter(
      ({ command }) => command.type !== 'add-entropy' && command.by?.[0] === `kestrel/${name.toLowerCase()}`,
    )

  const browser = await launchChromium(`--host-resolver-rules=MAP ${HOST} 127.0.0.1`)
  onTestFinished(() => browser.close())
  const faults = []
  const gm = await phone(browser, gmLink, faults)
  const players = {}
  for (const name of CREW) {
    players[name] = await phone(browser, joinLink, faults)
    await players[name].touch(new RegExp(`^${name}`))
    await players[name].touch(`Play as ${name}`)
  }
  const { Vey, Tull, Oku, Bram } = players
  expect(await Vey.page.evaluate('isSecureContext')).toBe(false)

  const turns = Object.fromEntries(CREW.map((name) => [name, 0]))
  const isCalled = async (name) => (await players[name].turn()).includes('Your turn')
  const called = (name) => expect.poll(() => isCalled(name)).toBe(true)
  /** One whole turn. `meanwhile` runs after its last touch. */
  async function play(name, meanwhile = async () => {}) {
    await called(name)
    const player = players[name]
    const [before, turn] = [player.touches, await player.turn()]
    await STATIONS[name](player, turn)
    expect(player.touches - before).toBeLessThanOrEqual(name === 'Vey' ? 4 : 3)
    await meanwhile()
    turns[name]++
    await expect.poll(() => sentBy(name).length).toBe(turns[name])
    await expect.poll(player.turn).not.toBe(turn)
  }

  // A reload.
  await Tull.page.reload()
  await Promise.all([play('Tull'), play('Ansa')])

  // A dropped connection, with an action made while it is down.
  await called('Oku')
  await Oku.button('Scan').waitFor()
  await Oku.context.setOffline(true)
  await play('Oku', async () => {
    await Oku.page.getByText('Reconnecting').waitFor()
    expect(sentBy('Oku')).toEqual([])
    await Oku.context.setOffline(false)
  })

  // An undo.
  await play('Vey')
  await gm.touch(/^Undo .* (fly|move)/)
  await play('Vey')
  await play('Ansa')

  // A killed server, with an action made while it is dead.
  await called('Bram')
  await Bram.button('Pass').waitFor()
  await server.stop('SIGKILL')
  await play('Bram', async () => {
    server = await serve(folder, '--dir .')
  })

  const outcome = Vey.page.getByRole('region', { name: 'Outcome' })
  while (!(await outcome.isVisible())) {
    const due = await Promise.all(CREW.map(isCalled))
    // The captain goes first, since it is no help to encourage a gunner who has fired.
    const next = CREW.find((_, place) => due[place])
    if (next) await play(next)
    else await Vey.page.waitForTimeout(50)
  }

  const log = stored()
  expect(gm.touches).toBe(1)
  expect(log.entries.filter(({ command }) => !command.by).map(({ command }) => command.type)).toEqual([
    'rewind',
  ])
  expect(Object.fromEntries(CREW.map((name) => [name, sentBy(name).length]))).toEqual(turns)
  expect(audit(log)).toMatchObject({ verdict: 'verified', steerable: [] })
  expect(parseLog(await gm.save('Save the log for the GM'))).toEqual(log)

  for (const player of Object.values(players)) {
    await player.page.getByRole('region', { name: 'Outcome' }).waitFor()
    await player.touch('The dice and your receipt')
    const all = log.entries.length
    await player.page
      .getByText(`Nothing wrong has been found. This device has audited ${all} of ${all}`)
      .waitFor()
    const own = parseLog(await player.save('Save the log'))
    const receipt = (await player.save('Save the receipt')).trim()
    expect(own).toEqual(seatLog(log, 'players'))
    expect(audit(own, { receipt })).toMatchObject({ ok: true, receipt: { entries: all } })
    expect(audit(log, { receipt })).toMatchObject({ verdict: 'verified', receipt: { side: 'players' } })
  }
  expect(faults).toEqual([])
})
