import pg from 'pg'

const RETRY_MS = { first: 100, most: 2000 }
/** A connection that a network drops in silence is found out only by using it. */
const PING_MS = 10_000

interface Hearers {
  onPayload(payload: string): void
  /** It is listening again, and has missed whatever was sent meanwhile. */
  onReturn(): void
  onError(error: Error): void
}

/** Listens on a channel, and reconnects until the function that it gives is called. Rejects if it cannot begin. */
export async function listen(
  config: pg.ClientConfig,
  channel: string,
  hearers: Hearers,
): Promise<() => Promise<void>> {
  let current: pg.Client | undefined
  let retry: ReturnType<typeof setTimeout> | undefined
  let isStopped = false

  async function connect(): Promise<void> {
    const client = new pg.Client({ ...config, query_timeout: PING_MS })
    client.on('error', (error) => lose(client, error))
    client.on('notification', ({ payload = '' }) => hearers.onPayload(payload))
    try {
      await client.connect()
      await client.query(`LISTEN ${channel}`)
    } catch (error) {
      void client.end()
      throw error
    }
    if (isStopped) await client.end()
    else current = client
  }

  function lose(client: pg.Client, error: Error): void {
    if (client !== current) return
    current = undefined
    void client.end()
    hearers.onError(error)
    reconnect(RETRY_MS.first)
  }

  function reconnect(wait: number): void {
    if (isStopped) return
    retry = setTimeout(
      () => connect().then(hearers.onReturn, () => reconnect(Math.min(2 * wait, RETRY_MS.most))),
      wait,
    )
  }

  await connect()
  const ping = setInterval(() => {
    const client = current
    client?.query('SELECT 1').catch((error) => lose(client, error))
  }, PING_MS)

  return async () => {
    isStopped = true
    clearInterval(ping)
    clearTimeout(retry)
    const client = current
    current = undefined
    await client?.end()
  }
}
