import { type IncomingMessage, type Server as Listener, STATUS_CODES } from 'node:http'
import { type Duplex, finished } from 'node:stream'
import { Server as TlsListener } from 'node:tls'
import { PROTOCOL } from '@aerobrake/client'
import { WebSocketServer } from 'ws'
import type { Channel, Server } from '../tables/api.ts'

type Header = readonly [name: string, value: string]

const headersOf = ({ headersDistinct }: IncomingMessage): [string, string][] =>
  Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  )

const headOf = (line: string, headers: readonly Header[]): Buffer =>
  Buffer.from([line, ...headers.map((header) => header.join(': ')), '', ''].join('\r\n'), 'latin1')

/** Lets clients reach a server's tables by WebSocket, through the Node server that has its `fetch`. */
export function acceptSockets(listener: Listener, server: Pick<Server, 'upgrade'>): void {
  async function upgrade(incoming: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const url = `http://${incoming.headers.host}${incoming.url}`
    const result = await server.upgrade(new Request(url, { headers: headersOf(incoming) }))
    if (result) return 'receive' in result ? connect(result, incoming, socket, head) : refuse(result, socket)
    if (listener.listenerCount('upgrade') === 1) serveAsPlain(listener, incoming, socket, head)
  }

  listener.on('upgrade', (incoming, socket, head) => {
    const drop = () => socket.destroy()
    socket.on('error', drop)
    upgrade(incoming, socket, head).catch(drop)
  })
}

function connect(channel: Channel, incoming: IncomingMessage, socket: Duplex, head: Buffer): void {
  // This also hears of a socket that closed while the table was being opened.
  finished(socket, channel.close)
  const maxPayload = Number.isFinite(channel.maxBytes) ? channel.maxBytes : 0
  const handshake = new WebSocketServer({ noServer: true, maxPayload, handleProtocols: () => PROTOCOL })
  handshake.handleUpgrade(incoming, socket, head, (webSocket) => {
    webSocket.on('message', (data) => channel.receive(data.toString()))
    webSocket.on('error', channel.close)
    // Each ping is answered, so a peer that does not read must not be read.
    webSocket.on('ping', () => socket.writableNeedDrain && webSocket.pause())
    socket.on('drain', () => {
      webSocket.resume()
      channel.drain()
    })
    channel.open({
      write(text) {
        webSocket.send(text)
        return !socket.writableNeedDrain
      },
      close: () => webSocket.close(),
    })
  })
}

async function refuse(response: Response, socket: Duplex): Promise<void> {
  const { status, headers } = response
  const head = headOf(`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, [...headers, ['connection', 'close']])
  socket.end(Buffer.concat([head, Buffer.from(await response.arrayBuffer())]), () => socket.destroy())
}

/** Node hands over every request that offers an upgrade, such as the HTTP/2 that Java's client offers by default. */
function serveAsPlain(listener: Listener, incoming: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { method, url, httpVersion } = incoming
  const headers = headersOf(incoming).filter(([name]) => name !== 'upgrade')
  // With one request to a connection, none can gather listeners by being handed back again and again.
  const plain = headOf(`${method} ${url} HTTP/${httpVersion}`, [...headers, ['connection', 'close']])
  socket.unshift(Buffer.concat([plain, head]))
  listener.emit(listener instanceof TlsListener ? 'secureConnection' : 'connection', socket)
}
