import type { PostgresStore } from 'aerobrake/postgres-store'
import manifest from '../../../../package.json' with { type: 'json' }
import { CommandError } from '../errors/failure.ts'
import { printNote } from '../terminal/output.ts'

const EMMETT = ['@event-driven-io/emmett', '@event-driven-io/emmett-postgresql'] as const
const PACKAGES = ['pg@8', ...EMMETT.map((name) => `${name}@${manifest.peerDependencies[name]}`)]

/** No message holds the URL, which may hold a password. */
export async function openDatabase(url: string): Promise<PostgresStore> {
  const { postgresStore } = await import('aerobrake/postgres-store').catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error
    throw new CommandError(
      'missing-package',
      `DATABASE_URL is set, and PostgreSQL needs packages that are not installed. Unset it to keep tables in a folder, or run: npm install ${PACKAGES.join(' ')}`,
    )
  })
  return postgresStore(url, { warn: printNote }).catch((error) => {
    // A name with several addresses fails with one error for each, and no message.
    throw new CommandError(
      'database-error',
      `DATABASE_URL: cannot use that database: ${error.message || error.code}. Unset it to keep tables in a folder`,
    )
  })
}
