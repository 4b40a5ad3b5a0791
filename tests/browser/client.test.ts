import { once } from 'node:events'
import { serve } from '@hono/node-server'
import { acceptSockets } from 'aerobrake/node-sockets'
import { createServer, memoryStore } from 'aerobrake/server'
import { testShip } from 'aerobrake/testing'
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { launchChromium } from './chromium.ts'

// Bundling for the browser fails if either entry imports from Node.
const APP = `
import { openLink } from './dist/library/client.js'
import { createServer } from './dist/library/server.js'
globalThis.createServer = createServer
globalThis.seat = await openLink(location.href, { storage: sessionStorage })
`

test.each(['sockets', 'streams and polls'])(
  'nine tabs that open at once all stay live by %s, and can all send',
  async (way) => {
    const { outputFiles, metafile } = await build({
      stdin: { contents: APP, resolveDir: '.' },
      bundle: true,
      platform: 'browser',
      format: 'esm',
      metafile: true,
      write: false,
    })
    expect(Object.keys(metafile.inputs).filter((path) => /emmett|\/pg\b/.test(path))).toEqual([])

    const server = createServer({ store: memoryStore() })
    const files = {
      '/': ['text/html', '<script type="module" src="app.js"></script>'],
      '/app.js': ['text/javascript', outputFiles[0].text],
    }
    const fetch = (request) => {
      const [type, body] = files[new URL(request.url).pathname] ?? []
      return type ? new Response(body, { headers: { 'content-type': type } }) : server.fetch(request)
    }
    const http = serve({ fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false })
    if (way === 'sockets') acceptSockets(http, server)
    await once(http, 'listening')
    const browser = await launchChromium()
    onTestFinished(async () => {
      await browser.close()
      await server.close()
      http.close()
    })

    const { links } = await server.createTable({ ships: [testShip()] }, { autoAdvance: false })
    const context = await browser.newContext()
    const tabs = await Promise.all(Array.from({ length: 9 }, () => context.newPage()))
    const inEach = (run) => Promise.all(tabs.map((tab) => tab.evaluate(run)))
    const answered = new Set()
    for (const tab of tabs)
      tab.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => payload.includes('event: reply') && answered.add(tab)),
      )
    await Promise.all(tabs.map((tab) => tab.goto(`http://127.0.0.1:${http.address().port}/${links.host}`)))
    await expect.poll(() => inEach(() => globalThis.seat?.connection)).toEqual(Array(9).fill('live'))

    for (const entries of [9, 18]) {
      const sent = await inEach(async () => (await seat.dispatch({ type: 'add-entropy', text: 'x' })).ok)
      expect(sent).toEqual(Array(9).fill(true))
      await expect.poll(() => inEach(() => seat.state.entries)).toEqual(Array(9).fill(entries))
      await context.setOffline(true)
      await expect.poll(() => inEach(() => seat.connection)).toEqual(Array(9).fill('reconnecting'))
      await context.setOffline(false)
      await expect.poll(() => inEach(() => seat.connection)).toEqual(Array(9).fill('live'))
    }
    await expect
      .poll(async () => {
        await inEach(async () => void (await seat.dispatch({ type: 'add-entropy', text: 'x' })))
        return answered.size
      })
      .toBe(way === 'sockets' ? 9 : 0)
  },
)
