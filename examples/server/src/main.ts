import { getInMemoryEventStore } from '@event-driven-io/emmett'
import { getPostgreSQLEventStore } from '@event-driven-io/emmett-postgresql'
import { serve } from '@hono/node-server'
import { createApp } from './app.ts'

const { DATABASE_URL, BIND = '127.0.0.1', PORT = '3000' } = process.env

const database = DATABASE_URL ? getPostgreSQLEventStore(DATABASE_URL) : undefined
await database?.schema.migrate()

serve(
  { fetch: createApp(database ?? getInMemoryEventStore()).fetch, hostname: BIND, port: Number(PORT) },
  ({ port }) =>
    console.log(
      `Listening on http://${BIND}:${port}, with encounters in ${database ? 'PostgreSQL' : 'memory'}`,
    ),
)
